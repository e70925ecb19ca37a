import type { DocumentType, FileKind } from '@/lib/domain/documents';
import type { Profile } from '../../cases/documents/profile/draw';

export const omissions = {
  word: 'Left out: a Word file',
  locked: 'Left out: locked with a password',
  damaged: 'Left out: the file is damaged',
  lost: 'Left out: the file could not be found',
};

export type Omission = keyof typeof omissions;

export interface PackDocument {
  id: string;
  name: string;
  type: DocumentType;
  kind: FileKind;
  /** A PDF, an upright JPEG, or why there is neither. */
  content: Uint8Array | Omission;
  password?: string;
}

export interface PackOrder {
  fontsDir: string;
  profile: Profile;
  documents: PackDocument[];
  bank?: string;
}

export type PackResult = { pdf: Uint8Array } | { wrongPasswords: PackDocument['id'][] };
