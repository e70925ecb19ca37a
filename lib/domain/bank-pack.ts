import type { FileKind } from './documents';
import { limits } from './limits';

/** A photo is shrunk for the pack, to this or less. */
const PACKED_PHOTO_BYTES = 1024 * 1024;

export const packTooLarge = `These documents come to more than ${limits.bankPackBytes / 1024 / 1024} MB. Please choose fewer, and make a second pack of the rest.`;

/** Why a document is left out of a pack. */
export const omissions = {
  word: 'a Word file',
  locked: 'locked with a password',
  damaged: 'the file is damaged',
  too_large: 'too large to be read',
  lost: 'the file could not be found',
};

export type Omission = keyof typeof omissions;

/** A `slow` one is not left out: the pack has to be asked for again. */
export const obstacles = [...(Object.keys(omissions) as Omission[]), 'slow'] as const;

export type Obstacle = (typeof obstacles)[number];

export const tookTooLong = (name: string) =>
  `${name} took too long to read. Please try again, or make the pack without it.`;

type Weighed = { kind: FileKind; size: number | null }[];

export function packedBytes(files: Weighed): number {
  const bytes = files.map(({ kind, size }) => {
    if (kind === 'pdf') return size ?? 0;
    return kind === 'image' ? Math.min(size ?? 0, PACKED_PHOTO_BYTES) : 0;
  });
  return bytes.reduce((sum, size) => sum + size, 0);
}

/** Known before any file is read, so that both the screen and the backend can refuse at once. */
export const fitsInPack = (files: Weighed) => packedBytes(files) <= limits.bankPackBytes;

export const bankPackName = (caseId: number) => `bank_pack_${caseId}.pdf`;

export const idCopyMark = (bank: string) => `for loan application to ${bank} only`;
