import { type AnyDb, createTableWithId, mayReferTo, primaryKey, refersTo, required } from './schema';

export async function createSigningTables(db: AnyDb): Promise<void> {
  const alter = (table: string) => db.schema.alterTable(table);
  const statements = [
    alter('business').addColumn('registration_number', 'text'),
    alter('business').addColumn('address', 'text'),
    alter('agreed_fees').addColumn('rate_bp', 'integer'),
    alter('agreed_fees').addColumn('payer', 'text', (column) => required(column).defaultTo('client')),
    alter('files').addColumn('is_sealed', 'integer', (column) => required(column).defaultTo(0)),

    db.schema
      .createTable('seals')
      .addColumn('name', 'text', primaryKey)
      .addColumn('certificate', 'text', required)
      .addColumn('private_key', 'text', required),
    db.schema
      .createTable('tracking_passes')
      .addColumn('pass_hash', 'text', primaryKey)
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('created_at', 'bigint', required),
    createTableWithId(db, 'agreement_texts')
      .addColumn('en', 'text', required)
      .addColumn('ms', 'text', required)
      .addColumn('zh', 'text')
      .addColumn('user_id', 'integer', mayReferTo('users'))
      .addColumn('created_at', 'bigint', required),
    createTableWithId(db, 'agreements')
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('text_id', 'integer', refersTo('agreement_texts'))
      .addColumn('fixed_sen', 'bigint')
      .addColumn('rate_bp', 'integer')
      .addColumn('payer', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('user_id', 'integer', refersTo('users'))
      .addColumn('opened_at', 'bigint')
      .addColumn('signed_at', 'bigint')
      .addColumn('tax_bp', 'integer')
      .addColumn('witness_id', 'integer', mayReferTo('users'))
      .addColumn('file_id', 'text')
      .addColumn('created_at', 'bigint', required),
    db.schema.createIndex('agreements_by_case').on('agreements').column('case_id'),
  ];
  for (const statement of statements) await statement.execute();
}
