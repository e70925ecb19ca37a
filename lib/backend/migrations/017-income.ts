import type { AnyDb } from './schema';

export async function addIncomeColumns(db: AnyDb): Promise<void> {
  const cases = db.schema.alterTable('cases');
  const estimates = db.schema.alterTable('affordability');
  const statements = [
    cases.addColumn('employer_type', 'text'),
    cases.addColumn('gross_income_sen', 'bigint'),
    cases.addColumn('wanted_amount_sen', 'bigint'),
    estimates.addColumn('employer_type', 'text'),
    estimates.addColumn('gross_income_sen', 'bigint'),
    estimates.addColumn('basis', 'text', (column) => column.notNull().defaultTo('net')),
    estimates.addColumn('debts', 'text', (column) => column.notNull().defaultTo('[]')),
  ];
  for (const statement of statements) await statement.execute();
}
