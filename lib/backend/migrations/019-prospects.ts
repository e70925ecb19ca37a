import { type SqlBool, sql } from 'kysely';
import { type AnyDb, createTableWithId, mayReferTo, refersTo, required } from './schema';

export async function createProspectTables(db: AnyDb): Promise<void> {
  const index = (name: string, columns: string[], where: string) =>
    db.schema.createIndex(`prospects_${name}`).on('prospects').columns(columns).where(sql.raw<SqlBool>(where));
  const statements = [
    createTableWithId(db, 'prospects')
      .addColumn('lead_id', 'integer', refersTo('users'))
      .addColumn('name', 'text')
      .addColumn('phone', 'text')
      .addColumn('search_text', 'text', required)
      .addColumn('source', 'text')
      .addColumn('note', 'text')
      .addColumn('callback_on', 'text')
      .addColumn('state', 'text', required)
      .addColumn('lost_reason', 'text')
      .addColumn('case_id', 'integer', mayReferTo('cases'))
      .addColumn('doubtful_case_id', 'integer', mayReferTo('cases'))
      .addColumn('token', 'text', (column) => column.unique())
      .addColumn('link_sent_at', 'bigint')
      .addColumn('age', 'integer')
      .addColumn('estimate', 'text')
      .addColumn('version', 'integer', (column) => required(column).defaultTo(1))
      .addColumn('changed', 'text')
      .addColumn('saved_on', 'text', required)
      .addColumn('updated_at', 'bigint', required)
      .addColumn('created_at', 'bigint', required),
    index('by_lead', ['lead_id', 'state', 'created_at', 'id'], 'name is not null'),
    index('by_state', ['state', 'created_at', 'id'], 'name is not null'),
    index('by_phone', ['phone'], 'phone is not null'),
    index('by_case', ['case_id'], 'case_id is not null'),
    index('by_callback', ['lead_id', 'callback_on'], 'callback_on is not null'),
    index('by_touch', ['updated_at'], 'name is not null and case_id is null'),
    db.schema.alterTable('drafts').addColumn('prospect_id', 'integer'),
  ];
  for (const statement of statements) await statement.execute();
}
