import { extensionOf, kindOfFileName } from '@/lib/domain/file-names';
import { accept, type Parsed, refuse } from '@/lib/domain/parsed';

// A PDF may have up to this much of anything before its signature.
const HEAD_BYTES = 1024;
const HEIC = /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s;

const SIGNATURES = [
  ['jpg', (head: string) => head.startsWith('\xff\xd8\xff')],
  ['png', (head: string) => head.startsWith('\x89PNG')],
  ['doc', (head: string) => head.startsWith('\xd0\xcf\x11\xe0')],
  ['docx', (head: string) => head.startsWith('PK\x03\x04')],
  ['pdf', (head: string) => head.includes('%PDF-')],
] as const;

async function readHead(file: File): Promise<string> {
  return String.fromCharCode(...new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
}

/** Spares a slow line the upload of what the server would refuse. The server still has the last word. */
export async function checkFile(file: File): Promise<Parsed<{ file: File; isPhoto: boolean }>> {
  if (file.size === 0) return refuse('file_empty');
  const head = await readHead(file).catch(() => undefined);
  if (head === undefined) return refuse('file_damaged');
  if (HEIC.test(head)) return refuse('file_heic');

  const format = SIGNATURES.find(([, matches]) => matches(head))?.[0];
  if (!format) return refuse(/^hei[cf]$/.test(extensionOf(file.name)) ? 'file_heic' : 'file_type');
  // Some Android pickers hand over a name without its extension.
  const named = extensionOf(file.name) ? file : new File([file], `${file.name}.${format}`, { type: file.type });
  if (kindOfFileName(named.name) === 'other') return refuse('file_type');
  return accept({ file: named, isPhoto: format === 'jpg' || format === 'png' });
}
