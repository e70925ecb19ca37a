import { fileTypeFromBuffer } from 'file-type';
import { invalidFields } from '@/lib/contract/errors';
import type { FileKind } from '@/lib/domain/documents';
import { extensionOf, kindOfFileName, safeFileName } from '@/lib/domain/file-names';
import { type ProblemCode, problemTexts } from '@/lib/domain/problems';

const formats = {
  jpg: { kind: 'image', media_type: 'image/jpeg' },
  png: { kind: 'image', media_type: 'image/png' },
  pdf: { kind: 'pdf', media_type: 'application/pdf' },
  doc: { kind: 'word', media_type: 'application/msword' },
  docx: { kind: 'word', media_type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document' },
} as const satisfies Record<string, { kind: FileKind; media_type: string }>;

type Format = keyof typeof formats;

export const refusal = (problem: ProblemCode) => invalidFields({ file: problemTexts[problem] }, problem);

const hasStream = (content: Buffer, name: string) => content.includes(name, 0, 'utf16le');

async function formatOf(content: Buffer, extension: string): Promise<Format> {
  const found = await fileTypeFromBuffer(content).catch(() => undefined);
  if (found?.ext === 'heic') throw refusal('file_heic');
  if (found?.ext === 'jpg' || found?.ext === 'png' || found?.ext === 'pdf' || found?.ext === 'docx') return found.ext;
  if (found?.ext === 'apng') return 'png';
  // Old Office files, installers and a .docx with a password share one container, so its streams decide.
  if (found?.ext === 'cfb' && hasStream(content, 'WordDocument')) return 'doc';
  if (found?.ext === 'cfb' && extension === 'docx' && hasStream(content, 'EncryptedPackage')) return 'docx';
  // Some banks' systems put a byte-order mark or blank lines before a PDF.
  if (/^\s*%PDF-/.test(content.toString('utf8', 0, 1024))) return 'pdf';
  throw refusal('file_type');
}

/** Goes by the content. A name that would make a computer open the file wrongly gets the right ending. */
export async function identify(sentName: string, content: Buffer) {
  if (content.byteLength === 0) throw refusal('file_empty');
  const name = safeFileName(sentName);
  const extension = extensionOf(name);
  const format = await formatOf(content, extension);
  const { kind, media_type } = formats[format];
  if (/[a-z]/.test(extension) && kindOfFileName(name) === 'other') throw refusal('file_type');
  return { name: kindOfFileName(name) === kind ? name : `${name}.${format}`, kind, media_type };
}
