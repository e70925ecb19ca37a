import type { Rules } from '@/components/forms/rules';
import type { Sent } from '@/lib/contract/calls';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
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
import { fieldRules } from '../application/field-rules';

/** What an edit has in its text fields. */
export type EditEntries = ApplicationEntries & Record<MoneyField, string>;

type EditName = keyof EditEntries;

export function moneyEntries(record: CaseDetail): Record<MoneyField, string> {
  return {
    approved_loan_amount: groupThousands(record.approved_loan_amount),
    fee_collected: groupThousands(record.fee_collected),
  };
}

export function entriesOf(record: CaseDetail): EditEntries {
  return { ...applicationEntries(record), ...moneyEntries(record) };
}

const parseAmount = (text: string) => parseMoney(text.trim() || '0');

/** Only what was changed is checked, so that an old case can always be saved. */
export function editRules(touched: EditName[], today: CalendarDate): Rules {
  const all: Rules = {
    ...fieldRules(fieldNames, today),
    approved_loan_amount: parseAmount,
    fee_collected: parseAmount,
  };
  return Object.fromEntries(touched.map((name) => [name, all[name]]));
}

/** What was not changed goes back as it came. */
export function editBody(base: CaseDetail, entries: EditEntries, touched: EditName[], today: CalendarDate) {
  const { values } = parseFields(
    fieldNames.filter((name) => touched.includes(name)),
    entries,
    today,
  );
  const body: Sent<'PUT /loans/{id}', 'body'> = { ...perField((name) => base[name]), ...values, version: base.version };
  for (const name of moneyFields) {
    const amount = parseAmount(entries[name]);
    body[name] = touched.includes(name) && amount.ok ? senToDecimal(amount.value) : base[name];
  }
  return body;
}
