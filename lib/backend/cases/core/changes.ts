import type { FieldName, MoneyField } from '@/lib/domain/application/fields';
import type { DocumentType } from '@/lib/domain/documents';
import type { BankNews } from './bank-news';
import type { EventDetails } from './events';

export type MoneyChanges = Partial<Record<MoneyField, { from: number; to: number }>>;

export type DocumentCounts = Partial<Record<DocumentType, number>>;

/** What a feature did because of a write. It is told in that write's entry, which an undo must find last. */
export interface Effect {
  kind: string;
  details: EventDetails;
}

/** What the log keeps of an edit: which fields, never their values, apart from money in sen. */
export interface Changes {
  fields?: FieldName[];
  money?: MoneyChanges;
  added?: DocumentCounts;
  removed?: DocumentCounts;
  details?: EventDetails;
  /** The kind of a feature's entry that moved the case, and whose wording this change of status keeps. */
  cause?: string;
  banks?: BankNews[];
  effects?: Effect[];
  /** What an undo of this change of status puts back. Only an entry of format 1 has its submissions here. */
  before?: { since: number; submissions?: object[] };
}

export const isEmpty = (record: object) => Object.keys(record).length === 0;

export function packChanges(changes: Changes): string | null {
  const filled = Object.entries(changes).filter(([, part]) => part && !isEmpty(part));
  return filled.length > 0 ? JSON.stringify(Object.fromEntries(filled)) : null;
}

export function unpackChanges(packed: string | null): Changes {
  return packed ? JSON.parse(packed) : {};
}
