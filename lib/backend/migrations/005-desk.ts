import { type SqlBool, sql } from 'kysely';
import { type AnyDb, createTableWithId, mayReferTo, refersTo, required } from './schema';

const onePerCase = (db: AnyDb, name: string) =>
  db.schema.createTable(name).addColumn('case_id', 'integer', (column) => refersTo('cases')(column).primaryKey());

/** Closed cases, which are most of them, stay out of these. Each holds all that "Needs attention" looks at. */
function attentionIndexes(db: AnyDb) {
  return [[], ['lead_id'], ['assignee_id'], ['branch_id'], ['assignee_branch_id']].map((owner) =>
    db.schema
      .createIndex(['cases_watched', ...owner].join('_'))
      .on('cases')
      .columns([...new Set([...owner, 'position', 'status_since', 'follow_up_on', 'status_group', 'branch_id'])])
      .where(sql<SqlBool>`(follow_up_on is not null or status_group not in ('cancelled', 'fees_collected'))`),
  );
}

export async function createDeskTables(db: AnyDb): Promise<void> {
  const cases = db.schema.alterTable('cases');
  const payments = db.schema.alterTable('fee_payments');
  const statements = [
    createTableWithId(db, 'bank_submissions')
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('bank', 'text', required)
      .addColumn('submitted_on', 'text', required)
      .addColumn('reference', 'text')
      .addColumn('asked_sen', 'bigint')
      .addColumn('outcome', 'text', required)
      .addColumn('decided_on', 'text')
      .addColumn('reason', 'text')
      .addColumn('offer_sen', 'bigint')
      .addColumn('offer_rate_bp', 'integer')
      .addColumn('offer_rate_type', 'text')
      .addColumn('offer_months', 'integer')
      .addColumn('offer_answer', 'text')
      .addColumn('created_at', 'bigint', required),
    db.schema.createIndex('bank_submissions_by_case').on('bank_submissions').column('case_id'),

    onePerCase(db, 'affordability')
      .addColumn('net_income_sen', 'bigint', required)
      .addColumn('commitments_sen', 'bigint', required)
      .addColumn('wanted_sen', 'bigint', required)
      .addColumn('rate_bp', 'integer', required)
      .addColumn('rate_type', 'text', required)
      .addColumn('months', 'integer', required)
      .addColumn('ceiling_percent', 'integer', required),

    onePerCase(db, 'agreed_fees')
      .addColumn('agreed_sen', 'bigint', required)
      .addColumn('written_off_sen', 'bigint', required),
    payments.addColumn('reference', 'text'),
    payments.addColumn('reverses_id', 'integer', mayReferTo('fee_payments')),
    db.schema.createIndex('fee_payments_by_day').on('fee_payments').columns(['paid_on', 'id', 'case_id', 'amount_sen']),

    cases.addColumn('follow_up_on', 'text'),
    cases.addColumn('follow_up_note', 'text'),
    cases.addColumn('follow_up_user_id', 'integer', mayReferTo('users')),
    cases.addColumn('reminder_on', 'text'),
    db.schema.createIndex('cases_to_remind').on('cases').column('reminder_on').where('reminder_on', 'is not', null),
    ...attentionIndexes(db),
  ];
  for (const statement of statements) await statement.execute();
}
