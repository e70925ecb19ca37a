import type { FileKind } from './documents';
import { limits } from './limits';

/** A photo is shrunk for the pack, to this or less. */
const PACKED_PHOTO_BYTES = 1024 * 1024;

export const packTooLarge = `These documents come to more than ${limits.bankPackBytes / 1024 / 1024} MB. Please choose fewer, and make a second pack of the rest.`;

/** Known before any file is read, so that both the screen and the backend can refuse at once. */
export function fitsInPack(files: { kind: FileKind; size: number | null }[]): boolean {
  const bytes = files.map(({ kind, size }) => {
    if (kind === 'pdf') return size ?? 0;
    return kind === 'image' ? Math.min(size ?? 0, PACKED_PHOTO_BYTES) : 0;
  });
  return bytes.reduce((sum, size) => sum + size, 0) <= limits.bankPackBytes;
}

export const bankPackName = (caseId: number) => `bank_pack_${caseId}.pdf`;

export const idCopyMark = (bank: string) => `for loan application to ${bank} only`;
