import type { Updateable } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import type { Encoding, ImportState, MatchedColumn, Meanings } from '@/lib/domain/import';
import type { Services } from '../../../platform/context';
import type { Db, Lock, Tables } from '../../../platform/database/database';
import type { Match } from '../directory';
import type { Entry } from '../plan';
import type { RowReport } from '../report';
import type { Cell } from '../sheets/sheet';
import type { StoredImport } from '../tables';

export const WHY_SKIPPED = 'Why it was skipped';

export type Layout = Pick<FoundSheet, 'headings' | 'columns'>;

/** How the master wants the file read. */
export interface Choices {
  agent_id: number;
  encoding: Encoding | null;
  month_first: boolean;
  takes_prospects: boolean;
  /** Guessed until they are chosen. */
  sheets?: { is_read: boolean; columns: Meanings }[];
  /** Of earlier imports, which go before a guess. */
  layouts?: Layout[];
  matches: Match[];
}

export interface FoundSheet {
  name: string | null;
  rows: number;
  is_read: boolean;
  headings: string[];
  columns: Meanings;
  /** Of its widest row, which may have more cells than there are headings. */
  width: number;
}

/** What the file's reader found. */
export interface FileFindings {
  problem: string | null;
  is_csv: boolean;
  sheets: FoundSheet[];
  unknown: { kind: MatchedColumn; text: string; rows: number }[];
}

export type PreviewGroup = 'cases' | 'prospects' | 'remarked' | 'known' | 'skipped';

/** The rows in numbers. Names stay in the rows, where an erasure finds them. */
export interface Tally {
  groups: Record<PreviewGroup, { count: number; firstPositions: number[] }>;
  sen: { approved: number; collected: number; owed: number };
}

export type Findings = FileFindings & Partial<Tally>;

export type StagedRow =
  | { outcome: 'new' | 'known'; entry: Entry }
  | { outcome: 'skipped'; sheet: number; cells: Cell[]; report: RowReport }
  | { outcome: 'example'; sheet: number; cells: Cell[] };

export type Staged<Outcome> = Extract<StagedRow, { outcome: Outcome }>;

export const choicesOf = ({ choices }: StoredImport): Choices => JSON.parse(choices ?? '{}');

export const findingsOf = ({ findings }: StoredImport): Findings | null => JSON.parse(findings ?? 'null');

export const importLock = (id: number): Lock => `import:${id}`;

export const importNotFound = () => new ApiError('not_found', 'Import not found');

export const findImport = (db: Db, id: number): Promise<StoredImport> =>
  db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirstOrThrow(importNotFound);

export async function updateImport({ now }: Services, tx: Db, id: number, columns: Updateable<Tables['imports']>) {
  await tx
    .updateTable('imports')
    .set({ ...columns, updated_at: now() })
    .where('id', '=', id)
    .execute();
}

export const deleteParts = (tx: Db, id: number) => tx.deleteFrom('import_parts').where('import_id', '=', id).execute();

const standings: Record<ImportState, string> = {
  uploading: 'The file has not arrived whole yet',
  reading: 'The file is being read again. Please look at the new preview',
  ready: 'This import has not been confirmed',
  importing: 'This import has been confirmed, and is running',
  done: 'This import has already finished',
  stopped: 'This import has been stopped',
  undoing: 'This import is being undone',
  undone: 'This import has been undone',
  cancelled: 'This import has been cancelled',
};

/** Refuses a screen that shows the import as it no longer is. */
export async function holdImport(tx: Db, id: number, states: ImportState[], seen?: number): Promise<StoredImport> {
  const stored = await findImport(tx, id);
  if (!states.includes(stored.state)) throw new ApiError('conflict', standings[stored.state]);
  if ((seen ?? stored.version) === stored.version) return stored;
  throw new ApiError('conflict', 'How the file is read has been changed meanwhile. Please look at it again');
}

export const nameImport = (id: number) => `import ${id}`;
