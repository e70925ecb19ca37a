import type { Sent } from '@/lib/contract/calls';
import type { CaseDetail } from '@/lib/contract/endpoints/cases';
import {
  type ApplicationEntries,
  fieldNames,
  type MoneyField,
  moneyFields,
  perField,
} from '@/lib/domain/application/fields';
import { applicationEntries } from '@/lib/domain/application/format';
import { parseFields } from '@/lib/domain/application/parse';
import type { CalendarDate } from '@/lib/domain/calendar';
import { groupThousands, parseMoney, senToDecimal } from '@/lib/domain/money';
import type { Problem } from '@/lib/domain/parsed';

/** What an edit has in its text fields. */
export type Draft = ApplicationEntries & Record<MoneyField, string>;

export type DraftName = keyof Draft;

const draftNames: DraftName[] = [...fieldNames, ...moneyFields];

export function moneyEntries(record: CaseDetail): Record<MoneyField, string> {
  return {
    approved_loan_amount: groupThousands(record.approved_loan_amount),
    fee_collected: groupThousands(record.fee_collected),
  };
}

export function draftOf(record: CaseDetail): Draft {
  return { ...applicationEntries(record), ...moneyEntries(record) };
}

export function differences(one: Draft, other: Draft): DraftName[] {
  return draftNames.filter((name) => one[name] !== other[name]);
}

/** Only what was changed is checked. The rest goes back as it came, so an old case can always be saved. */
export function readDraft(draft: Draft, base: CaseDetail, today: CalendarDate) {
  const changed = differences(draft, draftOf(base));
  const parsed = parseFields(
    fieldNames.filter((name) => changed.includes(name)),
    draft,
    today,
  );
  const problems: Partial<Record<DraftName, Problem>> = parsed.problems;
  const body: Sent<'PUT /loans/{id}', 'body'> = {
    ...perField((name) => base[name]),
    ...parsed.values,
    version: base.version,
  };

  for (const name of moneyFields) {
    const amount = parseMoney(draft[name].trim() || '0');
    if (!changed.includes(name)) body[name] = base[name];
    else if (amount.ok) body[name] = senToDecimal(amount.value);
    else problems[name] = amount.problem;
  }
  return { body, problems };
}
