import type { Db, Dialect } from '../database';
import { required } from './columns';

export async function createBackupTables(db: Db, { createTableWithId }: Dialect): Promise<void> {
  await createTableWithId(db, 'backups')
    .addColumn('state', 'text', required)
    .addColumn('is_nightly', 'integer', required)
    .addColumn('lost_documents', 'integer', required)
    .addColumn('failure', 'text')
    .addColumn('created_at', 'bigint', required)
    .addColumn('alive_at', 'bigint', required)
    .execute();
}
