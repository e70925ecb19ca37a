import { type AnyDb, createTableWithId, mayReferTo, refersTo, required } from './schema';

const RATES = ['lead_bp', 'assignee_bp', 'manager_bp'];

export async function createCommissionTables(db: AnyDb): Promise<void> {
  const statements = [
    ...RATES.map((name) =>
      db.schema.alterTable('business').addColumn(name, 'integer', (column) => required(column).defaultTo(0)),
    ),
    db.schema
      .createTable('commission_rates')
      .addColumn('user_id', 'integer', (column) => refersTo('users')(column).primaryKey())
      .addColumn('lead_bp', 'integer')
      .addColumn('assignee_bp', 'integer')
      .addColumn('manager_bp', 'integer'),
    db.schema
      .createTable('commission_managers')
      .addColumn('branch_id', 'integer', (column) => refersTo('branches')(column).primaryKey())
      .addColumn('user_id', 'integer', refersTo('users')),
    db.schema
      .createTable('commission_statements')
      .addColumn('user_id', 'integer', refersTo('users'))
      .addColumn('month', 'text', required)
      .addColumn('total_sen', 'bigint', required)
      .addColumn('paid_on', 'text')
      .addColumn('paid_by', 'integer', mayReferTo('users'))
      .addPrimaryKeyConstraint('commission_statements_key', ['user_id', 'month']),
    createTableWithId(db, 'commission_shares')
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('payment_id', 'integer', refersTo('fee_payments'))
      .addColumn('user_id', 'integer', refersTo('users'))
      .addColumn('part', 'text', required)
      .addColumn('rate_bp', 'integer', required)
      .addColumn('fee_sen', 'bigint', required)
      .addColumn('amount_sen', 'bigint', required)
      .addColumn('paid_on', 'text', required)
      .addColumn('month', 'text', required)
      .addColumn('created_at', 'bigint', required),
    db.schema.createIndex('commission_shares_by_case').on('commission_shares').column('case_id'),
    db.schema.createIndex('commission_shares_by_statement').on('commission_shares').columns(['user_id', 'month']),
  ];
  for (const statement of statements) await statement.execute();
}
