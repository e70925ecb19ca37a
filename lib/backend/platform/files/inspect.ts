import type { Upload } from '@/lib/contract/upload/read-upload';
import { limits } from '@/lib/domain/limits';
import { withPdfium } from '../pdf/with-pdfium';
import { consuming } from '../pool/buffers';
import type { Asker } from '../pool/turns';
import { inTurn } from '../pool/turns';
import { identify, refusal } from './identify';
import { countPixels, isDamagedImage } from './images';
import type { CountPages } from './pdf-lock.worker';
import type { Unreadable } from './unreadable';

async function checkImage(content: Buffer): Promise<void> {
  const pixels = await countPixels(content);
  if (pixels && pixels > limits.imagePixels) throw refusal('file_too_many_pixels');
  if (!pixels || (await isDamagedImage(content))) throw refusal('file_damaged');
}

async function examine(sentName: string, content: Buffer) {
  const identity = await identify(sentName, content);
  const { kind } = identity;
  if (kind === 'image') await checkImage(content);
  if (kind === 'pdf' && !content.includes('%%EOF')) throw refusal('file_damaged');
  return { ...identity, isEncrypted: kind === 'pdf' && content.includes('/Encrypt') };
}

/** Parses with little time and memory, so that no file can stall the service. In doubt, it says no. */
function needsPassword(content: Buffer): Promise<boolean> {
  return withPdfium<CountPages>('pdf-lock', content, { asker: {} }).then(
    () => false,
    (error: Unreadable) => error.reason === 'locked',
  );
}

/** One that can be `read` anew is read only within its turns, so that those which wait take no memory. */
type Inspected = { name: string } & ({ content: Buffer } | Pick<Upload, 'read'>);

export async function inspectFile(file: Inspected, asker: Asker = {}) {
  const withContent = async <Result>(use: (content: Buffer) => Promise<Result>) =>
    'content' in file ? use(file.content) : consuming(await file.read(), use);
  const { isEncrypted, ...facts } = await inTurn('upload', asker, () =>
    withContent((content) => examine(file.name, content)),
  );
  const isLocked = isEncrypted && (await inTurn('pdfLock', asker, () => withContent(needsPassword)));
  return { ...facts, is_locked: Number(isLocked) };
}
