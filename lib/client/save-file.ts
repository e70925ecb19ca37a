// Safari reads the blob some time after the click.
const KEEP_BLOB_MS = 60_000;

/** Chrome says that it can share any file, and then refuses all of ours but these. */
const SHARED_BY_CHROME = /\.(pdf|jpe?g|png)$/i;

export function canShareFile(name: string): boolean {
  const isAllowed = SHARED_BY_CHROME.test(name) || navigator.vendor.startsWith('Apple');
  return isAllowed && Boolean(navigator.canShare?.({ files: [new File([], name)] }));
}

/** An iPhone's installed app has no place for downloads: a link saves nothing, or opens a page with no way back. */
export const savesBySharing = () => 'standalone' in navigator && navigator.standalone === true && 'share' in navigator;

/** `refused` is mostly for want of a fresh tap, when the file took long to come. */
export function shareFile(file: File): Promise<'shared' | 'cancelled' | 'refused'> {
  return navigator.share({ files: [file] }).then(
    () => 'shared',
    (error: Error) => (error.name === 'AbortError' ? 'cancelled' : 'refused'),
  );
}

/** A browser inside another Android app cannot save a blob, and gets the file's `address` where it has one. */
export function saveFile(file: File, address?: string): void {
  const blobUrl = URL.createObjectURL(file);
  const href = (navigator.userAgent.includes('; wv)') && address) || blobUrl;
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(blobUrl), KEEP_BLOB_MS);
}
