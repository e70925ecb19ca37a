import { toast } from './toast';

/** The clipboard API needs HTTPS. On a local network the older way still works. */
function copyBySelection(text: string): boolean {
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  // Safari only copies while something is selected.
  const selection = getSelection();
  selection?.selectAllChildren(document.activeElement ?? document.body);
  document.addEventListener('copy', write);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', write);
  selection?.removeAllRanges();
  return copied;
}

/** Whether it worked. */
export async function putOnClipboard(text: string): Promise<boolean> {
  if (!window.isSecureContext) return copyBySelection(text);
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => copyBySelection(text),
  );
}

/** Confirms with "Copied" and the subject. */
export async function copyText(text: string, subject: string): Promise<void> {
  if (await putOnClipboard(text)) toast.success(`Copied ${subject}`);
  else toast.danger('This browser does not allow copying. Press and hold the text instead.');
}
