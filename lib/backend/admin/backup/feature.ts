import type { Generated } from 'kysely';
import type { Feature, Operation } from '../../platform/context';
import { toInstant } from '../../platform/context';
import { backupIsRunning } from './attempts';
import { nightlyBackup, queueFirstBackup } from './nightly';

declare module '../../platform/database/database' {
  interface Tables {
    /** One row for each attempt. */
    backups: {
      id: Generated<number>;
      state: 'running' | 'done' | 'failed';
      is_nightly: number;
      /** How many documents the store should have had and did not. */
      lost_documents: number;
      failure: string | null;
      /** Where it was written, once it is done. */
      file: string | null;
      /** Of the ENCRYPTION_KEY that it needs, if it needs one. */
      key_id: string | null;
      created_at: number;
      /** Renewed while it runs, which tells a long backup from one that was killed. */
      alive_at: number;
    };
  }

  interface Locks {
    backup: 'backup';
  }
}

const getBackupStatus: Operation<'GET /backups/status'> = async ({ db }) => {
  const latest = db.selectFrom('backups').selectAll().orderBy('id', 'desc').limit(1);
  const success = await latest.where('state', '=', 'done').executeTakeFirst();
  const failure = await latest
    .where('state', '=', 'failed')
    .where('id', '>', success?.id ?? 0)
    .executeTakeFirst();
  return {
    data: {
      last_success: success ? { at: toInstant(success.created_at), lost_documents: success.lost_documents } : null,
      failure: failure ? { at: toInstant(failure.created_at), reason: failure.failure ?? '' } : null,
    },
  };
};

export const backup = {
  operations: { 'GET /backups/status': getBackupStatus },
  tasks: [nightlyBackup],
  afterSetUp: queueFirstBackup,
  needsRemovedFiles: backupIsRunning,
  impersonal: ['backups'],
} satisfies Feature;
