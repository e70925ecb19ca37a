import { api } from '@/lib/client/api';
import { newKey } from '@/lib/client/write-keys';
import { FILE_TOO_LARGE, importLimits, partCount } from '@/lib/domain/import';

const UNREADABLE = 'The file could not be read. If it was changed or moved just now, please choose it again.';

function base64Of(part: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ''));
    reader.onerror = () => reject(new Error(UNREADABLE));
    reader.readAsDataURL(part);
  });
}

/** Gives a function that sends the file and resolves to its import's id. After a failure, it goes on where it was. */
export function senderOf(file: File, onProgress: (percent: number) => void): () => Promise<number> {
  const { partBytes, bytes } = importLimits;
  const { name, size } = file;
  const idempotencyKey = newKey();
  let id: number | undefined;
  let sent = 0;
  return async () => {
    if (size > bytes) throw new Error(FILE_TOO_LARGE);
    if (size === 0) throw new Error('The file is empty.');
    id ??= (await api('POST /imports', { body: { name: name.slice(-100), size }, idempotencyKey })).data.id;
    for (; sent < partCount(size); sent++) {
      onProgress(Math.floor((100 * sent) / partCount(size)));
      const content = await base64Of(file.slice(sent * partBytes, (sent + 1) * partBytes));
      await api('POST /imports/{id}/parts', { params: { id }, body: { number: sent + 1, content } });
    }
    onProgress(100);
    return id;
  };
}
