import { type AnyDb, primaryKey, refersTo, required } from './schema';

export async function createPreviewTables(db: AnyDb): Promise<void> {
  await db.schema.alterTable('files').addColumn('turns', 'text').execute();
  await db.schema
    .createTable('previews')
    .addColumn('id', 'text', primaryKey)
    .addColumn('file_id', 'text', (column) => refersTo('files')(column).onDelete('cascade'))
    .addColumn('page_count', 'integer', required)
    .execute();
  await db.schema.createIndex('previews_by_file').on('previews').column('file_id').execute();
}
