import type { Generated, Selectable } from 'kysely';
import type { ImportState } from '@/lib/domain/import';
import type { Row } from '../../platform/database/database';

/** The row stays as the import's history. */
interface ImportTable extends Row {
  /** Null for the command. */
  user_id: number | null;
  name: string;
  size: number;
  state: ImportState;
  /** Rises with the master's choices, and not as the work goes on. */
  version: Generated<number>;
  /** Rises with each reading of the file, so that one which has been overtaken stores nothing more. */
  attempt: Generated<number>;
  /** `Choices` as JSON, until it is confirmed or cancelled. */
  choices: string | null;
  /** `Findings` as JSON, for as long as any of its rows is kept. */
  findings: string | null;
  /** Of the present state: parts, rows or batches. */
  work_done: Generated<number>;
  work_total: Generated<number>;
  cases: Generated<number>;
  prospects: Generated<number>;
  known: Generated<number>;
  skipped: Generated<number>;
  kept_cases: Generated<number>;
  kept_prospects: Generated<number>;
  /** The first few, as JSON. */
  kept_case_ids: string | null;
  updated_at: number;
}

interface Piece {
  import_id: number;
  position: number;
  content: string;
}

declare module '../../platform/database/database' {
  interface Tables {
    imports: ImportTable;
    /** The uploaded file in base64, until it is confirmed or cancelled. */
    import_parts: Piece;
    /** Each holds a `StagedRow` as JSON. By the IC an erasure finds it. */
    import_rows: Piece & { outcome: 'new' | 'known' | 'skipped' | 'example'; ic: string | null };
    /** What one transaction added, as two JSON lists, until it is undone. */
    import_batches: { id: Generated<number>; import_id: number; case_ids: string; prospect_ids: string };
  }

  interface Locks {
    import: `import:${number}`;
  }
}

export type StoredImport = Selectable<ImportTable>;
