import { type ColumnDefinitionBuilder, sql } from 'kysely';
import { type AnyDb, createTableWithId, mayReferTo, primaryKey, refersTo, required } from './schema';

const PAID_OUT = "('loan_disbursed', 'in_process_of_fees_collection', 'fees_collected')";

/** Nothing has been invoiced yet, so all of each balance is uninvoiced. */
const LIST_RECEIVABLES = `
  insert into receivables (case_id, balance_sen, uninvoiced_sen, invoiced_tax_sen, paid_out_at)
  select cases.id, agreed_sen - fee_sen - written_off_sen, agreed_sen - fee_sen - written_off_sen, 0, coalesce(
    (select max(event.created_at) from case_events as event where event.case_id = cases.id
      and event.status in ${PAID_OUT} and event.from_status not in ${PAID_OUT}),
    status_since)
  from agreed_fees join cases on cases.id = agreed_fees.case_id
  where cases.status in ${PAID_OUT} and agreed_sen - fee_sen - written_off_sen > 0`;

const startingAt = (value: number) => (column: ColumnDefinitionBuilder) => required(column).defaultTo(value);

export async function createBillingTables(db: AnyDb): Promise<void> {
  const business = db.schema.alterTable('business');
  const index = (table: string, name: string, columns: string[]) =>
    db.schema.createIndex(`${table}_${name}`).on(table).columns(columns);
  const statements = [
    ...['bank_name', 'account_name', 'account_number', 'tax_number', 'payment_qr_hash'].map((name) =>
      business.addColumn(name, 'text'),
    ),
    business.addColumn('due_days', 'integer', startingAt(14)),
    business.addColumn('tax_bp', 'integer', startingAt(0)),
    business.addColumn('records_months', 'integer', startingAt(84)),
    db.schema.alterTable('fee_payments').addColumn('method', 'text'),

    db.schema.createTable('payment_qrs').addColumn('hash', 'text', primaryKey).addColumn('jpeg', 'text', required),
    db.schema
      .createTable('billing_numbers')
      .addColumn('name', 'text', primaryKey)
      .addColumn('invoice', 'integer', startingAt(0))
      .addColumn('receipt', 'integer', startingAt(0))
      .addColumn('credit_note', 'integer', startingAt(0)),
    createTableWithId(db, 'billing_documents')
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('kind', 'text', required)
      .addColumn('number', 'integer', required)
      .addColumn('issued_on', 'text', required)
      .addColumn('fee_sen', 'bigint', required)
      .addColumn('tax_sen', 'bigint', required)
      .addColumn('payer', 'text', required)
      .addColumn('due_on', 'text')
      .addColumn('payment_id', 'integer', mayReferTo('fee_payments'))
      .addColumn('credits_id', 'integer', mayReferTo('billing_documents'))
      .addColumn('printed', 'text', required)
      .addColumn('personal', 'text')
      .addColumn('user_id', 'integer', mayReferTo('users'))
      .addColumn('created_at', 'bigint', required),
    index('billing_documents', 'by_number', ['kind', 'number']).unique(),
    index('billing_documents', 'by_case', ['case_id']),
    index('billing_documents', 'by_day', ['kind', 'issued_on', 'number']),
    createTableWithId(db, 'payment_slips')
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('file_id', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('reason', 'text')
      .addColumn('payment_id', 'integer', mayReferTo('fee_payments'))
      .addColumn('created_at', 'bigint', required),
    index('payment_slips', 'by_case', ['case_id']),
    index('payment_slips', 'by_state', ['state', 'id']),
    db.schema
      .createTable('receivables')
      .addColumn('case_id', 'integer', (column) => refersTo('cases')(column).primaryKey())
      .addColumn('balance_sen', 'bigint', required)
      .addColumn('uninvoiced_sen', 'bigint', required)
      .addColumn('invoiced_tax_sen', 'bigint', required)
      .addColumn('due_on', 'text')
      .addColumn('paid_out_at', 'bigint', required),
    index('receivables', 'by_payout', ['paid_out_at', 'case_id']),
    index('receivables', 'by_due_day', ['due_on']),
    db.schema
      .createTable('spared_cases')
      .addColumn('case_id', 'integer', (column) => refersTo('cases')(column).primaryKey())
      .addColumn('customer_id_card_no', 'text')
      .addColumn('last_record_at', 'bigint', required),
    index('spared_cases', 'by_ic', ['customer_id_card_no']),
    index('spared_cases', 'by_age', ['last_record_at']),
  ];
  for (const statement of statements) await statement.execute();
  await sql.raw(LIST_RECEIVABLES).execute(db);
}
