import type { Rules } from '@/components/forms/rules';
import type { CaseFile } from '@/lib/client/upload-queue';
import { missingFrom } from '@/lib/client/upload-queue';
import type { Sent } from '@/lib/contract/calls';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { type ApplicationEntries, fieldNames, type MoneyField, moneyFields } from '@/lib/domain/application/fields';
import { applicationEntries } from '@/lib/domain/application/format';
import { parseFields } from '@/lib/domain/application/parse';
import type { CalendarDate } from '@/lib/domain/calendar';
import { groupThousands, parseMoney, senToDecimal } from '@/lib/domain/money';
import { cleanText } from '@/lib/domain/text';
import { fieldRules } from '../application/field-rules';
import { urlsByType } from '../documents/use-uploads';

/** What an edit has in its text fields. */
export type EditEntries = ApplicationEntries & Record<MoneyField, string>;

export type EditName = keyof EditEntries;

/** The entries that were changed, and the files as they are to be. */
export interface Edit {
  names: EditName[];
  files: CaseFile[];
}

export function moneyEntries(record: CaseDetail): Record<MoneyField, string> {
  return {
    approved_loan_amount: groupThousands(record.approved_loan_amount),
    fee_collected: groupThousands(record.fee_collected),
  };
}

export function entriesOf(record: CaseDetail): EditEntries {
  return { ...applicationEntries(record), ...moneyEntries(record) };
}

const parseAmount = (text: string) => parseMoney(cleanText(text) || '0');

/** Only what was changed is checked, so that an old case can always be saved. */
export function editRules(touched: EditName[], today: CalendarDate): Rules {
  const all: Rules = {
    ...fieldRules(fieldNames, today),
    approved_loan_amount: parseAmount,
    fee_collected: parseAmount,
  };
  return Object.fromEntries(touched.map((name) => [name, all[name]]));
}

/** Only the entries and the types of document that differ from `base`. */
export function editBody(base: CaseDetail, entries: EditEntries, { names, files }: Edit, today: CalendarDate) {
  const { values } = parseFields(
    fieldNames.filter((name) => names.includes(name)),
    entries,
    today,
  );
  const body: Sent<'PUT /loans/{id}', 'body'> = { ...values, version: base.version };
  for (const name of moneyFields) {
    const amount = parseAmount(entries[name]);
    if (names.includes(name) && amount.ok) body[name] = senToDecimal(amount.value);
  }
  const urls = urlsByType(files);
  for (const { type } of [...missingFrom(files, base.files), ...missingFrom(base.files, files)])
    body[type] = urls[type];
  return body;
}
