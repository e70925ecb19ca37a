import { accept, type Parsed, refuse } from './parsed';

/** PDF readers look this far for the header, and banks' systems put all sorts before it. */
export const HEAD_BYTES = 1024;

/** A `zip` or a `cfb` may be a Word file, which only its parts can tell. */
const signatures = ['jpg', 'png', 'pdf', 'docx', 'zip', 'cfb'] as const;

export type Signature = (typeof signatures)[number];

/** `detected` is the extension that the `file-type` package gives. The browser and the server both judge by this. */
export function judgeSignature(detected: string | undefined, head: Uint8Array): Parsed<Signature> {
  if (detected === 'heic') return refuse('file_heic');
  const signature = detected === 'apng' ? 'png' : signatures.find((known) => known === detected);
  if (signature) return accept(signature);

  const start = head.subarray(0, HEAD_BYTES);
  const header = String.fromCharCode(...start).indexOf('%PDF-');
  // Plain text can pass for some format by chance. An archive that holds a PDF has a binary header.
  const isPdf = header >= 0 && !(detected && start.subarray(0, header).includes(0));
  return isPdf ? accept('pdf') : refuse('file_type');
}
