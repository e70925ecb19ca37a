import { fileTypeFromBuffer } from 'file-type';
import { fromBufferPromise } from 'yauzl';
import { invalidFields } from '@/lib/contract/errors';
import type { FileFormat, FileKind } from '@/lib/domain/documents';
import { judgeSignature } from '@/lib/domain/file-formats';
import { extensionOf, nameThatOpens, safeFileName } from '@/lib/domain/file-names';
import { type ProblemCode, problemTexts } from '@/lib/domain/problems';

const formats = {
  jpg: { kind: 'image', media_type: 'image/jpeg' },
  png: { kind: 'image', media_type: 'image/png' },
  pdf: { kind: 'pdf', media_type: 'application/pdf' },
  doc: { kind: 'word', media_type: 'application/msword' },
  docx: { kind: 'word', media_type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document' },
} as const satisfies Record<FileFormat, { kind: FileKind; media_type: string }>;

export const refusal = (problem: ProblemCode) => invalidFields({ file: problemTexts[problem] }, problem);

const hasStream = (content: Buffer, name: string) => content.includes(name, 0, 'utf16le');

/** Far more than a letter has, and few enough to list at once. */
const MOST_PARTS = 5000;

/** By the zip's directory: `file-type` reads from the front, and gives up at a large scan that was streamed. */
async function hasWordParts(content: Buffer): Promise<boolean> {
  const zip = await fromBufferPromise(content);
  if (zip.entryCount > MOST_PARTS) return false;
  const parts: string[] = [];
  for await (const { fileName } of zip.eachEntry()) parts.push(fileName);
  const has = (part: RegExp) => parts.some((name) => part.test(name));
  return has(/^\[Content_Types]\.xml$/i) && has(/^word\/document\d*\.xml$/i) && !has(/vbaProject\.bin$/i);
}

async function formatOf(content: Buffer, extension: string): Promise<FileFormat> {
  const detected = await fileTypeFromBuffer(content).catch(() => undefined);
  const judged = judgeSignature(detected?.ext, content);
  if (!judged.ok) throw refusal(judged.problem.code);
  const signature = judged.value;
  if (signature !== 'zip' && signature !== 'cfb') return signature;

  if (signature === 'zip' && (await hasWordParts(content).catch(() => false))) return 'docx';
  // Old Office files, installers and a .docx with a password share one container, so its streams decide.
  if (signature === 'cfb' && hasStream(content, 'WordDocument')) return 'doc';
  // Without its password, nothing but the name tells such a letter from a workbook.
  if (signature === 'cfb' && extension === 'docx' && hasStream(content, 'EncryptedPackage')) return 'docx';
  throw refusal('file_type');
}

/** Goes by the content. A name that would make a computer open the file wrongly gets the right ending. */
export async function identify(sentName: string, content: Buffer) {
  if (content.byteLength === 0) throw refusal('file_empty');
  const name = safeFileName(sentName);
  const format = await formatOf(content, extensionOf(name));
  return { name: nameThatOpens(name, format), ...formats[format] };
}
