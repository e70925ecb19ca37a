import { type MoneyField, moneyFields } from '@/lib/domain/application/fields';
import { parseMoney } from '@/lib/domain/money';
import type { Problem } from '@/lib/domain/parsed';
import { cleanText } from '@/lib/domain/text';
import type { MoneyChanges } from './changes';
import type { StoredCase } from './tables';

const columns = { approved_loan_amount: 'approved_sen', fee_collected: 'fee_sen' } as const;

type Entries = Partial<Record<MoneyField, string | number | null>>;

/** The amounts that differ from the stored ones, in sen. A blank entry clears its amount, or leaves it. */
export function readMoney(stored: StoredCase, entries: Entries, blank: 'clears' | 'keeps') {
  const money: Partial<Record<MoneyField, number>> = {};
  const problems: Partial<Record<MoneyField, Problem>> = {};
  for (const name of moneyFields) {
    const entry = entries[name]?.toString();
    if (entry === undefined) continue;
    const text = cleanText(entry);
    if (text === '' && blank === 'keeps') continue;
    const parsed = parseMoney(text || '0');
    if (!parsed.ok) problems[name] = parsed.problem;
    else if (parsed.value !== stored[columns[name]]) money[name] = parsed.value;
  }
  return { money, problems };
}

export function moneyChanges(before: StoredCase, after: StoredCase): MoneyChanges {
  const changed = moneyFields.filter((name) => before[columns[name]] !== after[columns[name]]);
  return Object.fromEntries(changed.map((name) => [name, { from: before[columns[name]], to: after[columns[name]] }]));
}

export const moneyColumnsOf = (money: Partial<Record<MoneyField, unknown>>) =>
  moneyFields.filter((name) => name in money).map((name) => columns[name]);
