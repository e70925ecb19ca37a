import type { Typed } from '@/components/forms/entries';
import type { Lender } from '@/lib/contract/endpoints/cases/lenders';
import { employerTypes } from '@/lib/domain/application/choices';
import { groupThousands } from '@/lib/domain/money';
import { formatPhone } from '@/lib/domain/phone';

export const blankContact = { name: '', phone: '', email: '' };

export function lenderEntries(lender: Lender | undefined) {
  const contacts = lender?.contacts.map(({ name, phone, email }) => ({
    name,
    phone: formatPhone(phone ?? ''),
    email: email ?? '',
  }));
  return {
    name: lender?.name ?? '',
    rate: lender?.rate ?? '',
    rate_type: lender?.rate_type ?? 'reducing',
    max_months: String(lender?.max_months ?? ''),
    ceiling: String(lender?.ceiling ?? ''),
    basis: lender?.basis ?? 'net',
    min_amount: groupThousands(lender?.min_amount ?? ''),
    max_amount: groupThousands(lender?.max_amount ?? ''),
    min_income: groupThousands(lender?.min_income ?? ''),
    max_age: String(lender?.max_age ?? ''),
    employer_types: lender?.employer_types.join() ?? '',
    contacts: JSON.stringify(contacts ?? []),
    note: lender?.note ?? '',
    is_retired: lender?.is_retired ? 'on' : '',
  };
}

export const servedIn = (entry: string) => employerTypes.filter((type) => entry.split(',').includes(type));

/** What is left out of the entries is left out of the body. */
export function lenderBody({
  employer_types,
  contacts,
  is_retired,
  ...rest
}: Typed<keyof ReturnType<typeof lenderEntries>>) {
  return {
    ...rest,
    ...(employer_types !== undefined && { employer_types: servedIn(employer_types) }),
    ...(contacts !== undefined && { contacts: JSON.parse(contacts) as (typeof blankContact)[] }),
    ...(is_retired !== undefined && { is_retired: Boolean(is_retired) }),
  };
}
