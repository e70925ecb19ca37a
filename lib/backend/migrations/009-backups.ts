import { type AnyDb, createTableWithId, required } from './schema';

export async function createBackupTables(db: AnyDb): Promise<void> {
  await createTableWithId(db, 'backups')
    .addColumn('state', 'text', required)
    .addColumn('is_nightly', 'integer', required)
    .addColumn('lost_documents', 'integer', required)
    .addColumn('failure', 'text')
    .addColumn('created_at', 'bigint', required)
    .addColumn('alive_at', 'bigint', required)
    .execute();
}
