import { type AnyDb, createTableWithId, refersTo, required, unique } from './schema';

export async function createApplicantTables(db: AnyDb): Promise<void> {
  const files = db.schema.alterTable('files');
  const statements = [
    createTableWithId(db, 'drafts')
      .addColumn('lead_id', 'integer', refersTo('users'))
      .addColumn('referral', 'text', required)
      .addColumn('customer_name', 'text')
      .addColumn('customer_id_card_no', 'text')
      .addColumn('customer_phone', 'text')
      .addColumn('entries', 'text', required)
      .addColumn('step', 'text', required)
      .addColumn('language', 'text', required)
      .addColumn('revision', 'integer', required)
      .addColumn('privacy_notice_id', 'integer', refersTo('privacy_notices'))
      .addColumn('nudged_at', 'bigint')
      .addColumn('updated_at', 'bigint', required)
      .addColumn('created_at', 'bigint', required),
    db.schema.createIndex('drafts_by_lead').on('drafts').columns(['lead_id', 'id']),
    db.schema.createIndex('drafts_by_ic').on('drafts').column('customer_id_card_no'),
    db.schema.createIndex('drafts_by_age').on('drafts').column('created_at'),
    db.schema
      .createTable('draft_keys')
      .addColumn('key_hash', 'text', required)
      .addColumn('draft_id', 'integer', (column) => refersTo('drafts')(column).onDelete('cascade'))
      .addPrimaryKeyConstraint('draft_keys_key', ['key_hash', 'draft_id']),
    db.schema.createIndex('draft_keys_by_draft').on('draft_keys').column('draft_id'),

    db.schema
      .createTable('tracking_links')
      .addColumn('case_id', 'integer', (column) => refersTo('cases')(column).primaryKey())
      .addColumn('token', 'text', unique)
      .addColumn('language', 'text', required),
    createTableWithId(db, 'document_requests')
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('document_type', 'text', required)
      .addColumn('note', 'text')
      .addColumn('file_id', 'text')
      .addColumn('answered_at', 'bigint')
      .addColumn('created_at', 'bigint', required),
    db.schema.createIndex('document_requests_by_case').on('document_requests').column('case_id'),

    files.addColumn('draft_id', 'integer'),
    files.addColumn('request_id', 'integer'),
    files.addColumn('turned_down_at', 'bigint'),
    db.schema.createIndex('files_by_draft').on('files').column('draft_id').where('draft_id', 'is not', null),
  ];
  for (const statement of statements) await statement.execute();
}
