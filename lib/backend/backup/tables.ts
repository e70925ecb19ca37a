import type { Generated } from 'kysely';

export interface BackupTables {
  /** One row for each attempt. */
  backups: {
    id: Generated<number>;
    state: 'running' | 'done' | 'failed';
    is_nightly: number;
    /** How many documents the store should have had and did not. */
    lost_documents: number;
    failure: string | null;
    created_at: number;
    /** Renewed while it runs, which tells a long backup from one that was killed. */
    alive_at: number;
  };
}
