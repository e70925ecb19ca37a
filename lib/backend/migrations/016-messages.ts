import { type AnyDb, refersTo, required } from './schema';

export async function createMessageTables(db: AnyDb): Promise<void> {
  const withDefault = (table: string, name: string, value: number) =>
    db.schema.alterTable(table).addColumn(name, 'integer', (column) => required(column).defaultTo(value));
  const statements = [
    db.schema.alterTable('users').addColumn('phone', 'text'),
    withDefault('business', 'is_chasing_requests', 1),
    withDefault('business', 'is_announcing_stages', 1),
    withDefault('notifications', 'earlier', 0),
    db.schema
      .createTable('message_texts')
      .addColumn('kind', 'text', required)
      .addColumn('language', 'text', required)
      .addColumn('text', 'text', required)
      .addPrimaryKeyConstraint('message_texts_key', ['kind', 'language']),
    db.schema
      .createTable('automatic_mails')
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('kind', 'text', required)
      .addColumn('caused_at', 'bigint', required)
      .addColumn('due_at', 'bigint')
      .addColumn('sent_at', 'bigint')
      .addPrimaryKeyConstraint('automatic_mails_key', ['case_id', 'kind']),
    db.schema.createIndex('automatic_mails_due').on('automatic_mails').column('due_at').where('due_at', 'is not', null),
  ];
  for (const statement of statements) await statement.execute();
}
