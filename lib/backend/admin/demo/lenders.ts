import { type LenderEntries, readLender } from '@/lib/domain/desk/lender-form';
import { addShippedLenders } from '../../cases/lenders/names';
import { lenderColumns } from '../../cases/lenders/tables';
import type { Db } from '../../platform/database/database';

const bank = { basis: 'net', max_months: 84, min_amount: 5000, max_amount: 100_000, min_income: 3000, max_age: 60 };
const payroll = {
  basis: 'gross',
  ceiling: 60,
  max_months: 120,
  max_amount: 200_000,
  max_age: 60,
  employer_types: ['government'],
};
const banker = (name: string, phone: string) => ({ contacts: [{ name, phone }] });

/** The other lenders stay without rules, as in a firm that has not got round to them. */
const RULES: LenderEntries[] = [
  {
    name: 'Maybank',
    ...bank,
    rate: 8.9,
    ceiling: 70,
    max_months: 72,
    min_income: 3500,
    ...banker('Puan Liza', '03-2161 0101'),
  },
  {
    name: 'CIMB',
    ...bank,
    rate: 9.5,
    ceiling: 70,
    max_months: 60,
    min_income: 2000,
    ...banker('Mr Kevin', '03-2161 0102'),
  },
  { name: 'RHB', ...bank, rate: 10.2, ceiling: 75, max_amount: 150_000 },
  { name: 'Hong Leong Bank', ...bank, rate: 11, ceiling: 60, max_months: 60 },
  {
    name: 'Bank Islam',
    ...bank,
    rate: 7.8,
    ceiling: 65,
    max_months: 120,
    min_income: 4000,
    employer_types: ['government', 'glc', 'listed'],
  },
  { name: 'Bank Rakyat', ...payroll, rate: 6.2, ...banker('Encik Hafiz', '03-2161 0103') },
  { name: 'BSN', ...payroll, rate: 6.9, min_income: 1500 },
  { name: 'Koperasi Ukhwah', ...payroll, rate: 4.5, rate_type: 'flat', max_age: 58 },
];

export async function seedLenders(tx: Db, now: number): Promise<void> {
  await addShippedLenders(tx, now);
  for (const entries of RULES) {
    const { details } = readLender({ ...entries, note: "Invented for the demo. These are not this lender's terms." });
    if (!details) throw new Error(`The demo's rules for ${entries.name} are not valid`);
    await tx.updateTable('lenders').set(lenderColumns(details)).where('name', '=', details.name).execute();
  }
}
