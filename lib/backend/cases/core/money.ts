import { type MoneyField, moneyFields } from '@/lib/domain/application/fields';
import { parseMoney } from '@/lib/domain/money';
import type { Problem } from '@/lib/domain/parsed';
import type { MoneyChanges } from './changes';
import type { StoredCase } from './tables';

const columns = { approved_loan_amount: 'approved_sen', fee_collected: 'fee_sen' } as const;

type Entries = Partial<Record<MoneyField, string | number | null>>;

/** The amounts that differ from the stored ones. A blank entry clears its amount, or leaves it. */
export function readMoney(stored: StoredCase, entries: Entries, blank: 'clears' | 'keeps') {
  const money: MoneyChanges = {};
  const problems: Partial<Record<MoneyField, Problem>> = {};
  for (const name of moneyFields) {
    const text = entries[name]?.toString().trim();
    if (text === undefined || (text === '' && blank === 'keeps')) continue;
    const parsed = parseMoney(text || '0');
    const from = stored[columns[name]];
    if (!parsed.ok) problems[name] = parsed.problem;
    else if (parsed.value !== from) money[name] = { from, to: parsed.value };
  }
  return { money, problems };
}

export function moneyColumns({ approved_loan_amount, fee_collected }: MoneyChanges) {
  return { approved_sen: approved_loan_amount?.to, fee_sen: fee_collected?.to };
}

export function reversed(money: MoneyChanges): MoneyChanges {
  return Object.fromEntries(Object.entries(money).map(([name, { from, to }]) => [name, { from: to, to: from }]));
}
