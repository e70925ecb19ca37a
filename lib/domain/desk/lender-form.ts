import { employerTypes } from '../application/choices';
import { parseEmail } from '../email';
import {
  type Entries,
  line,
  oneOf,
  optional,
  paragraph,
  parsedBy,
  positiveAmount,
  readEntries,
  readRows,
  type Values,
} from '../entries';
import { limits } from '../limits';
import { formatSen } from '../money';
import { parseOfficePhone } from '../phone';
import { foldForSearch } from '../text';
import { bases, type EmployerType } from './estimate';
import { deskLimits, termRules } from './forms';
import { rateTypes } from './loan-sums';

/** Names that differ only in capitals, spaces or punctuation are one lender's. Stored data depends on this. */
export function lenderKey(name: string): string {
  const folded = foldForSearch(name);
  return folded.replace(/[\s.,'()\p{Pd}]/gu, '') || folded;
}

const lenderForm = {
  name: line(limits.lenderName, 'Please name the lender'),
  rate: optional(termRules.rate),
  rate_type: optional(oneOf(rateTypes)),
  ceiling: optional(termRules.ceiling),
  basis: optional(oneOf(bases)),
  max_months: optional(termRules.months),
  min_amount: optional(positiveAmount),
  max_amount: optional(positiveAmount),
  min_income: optional(positiveAmount),
  max_age: optional(termRules.age),
  note: optional(paragraph(deskLimits.note)),
};

const contactForm = {
  name: line(limits.name, 'Please name the banker'),
  phone: optional(parsedBy(parseOfficePhone)),
  email: optional(parsedBy(parseEmail)),
};

export type Contact = Values<typeof contactForm>;

/** Amounts are in sen, the rate in hundredths of a percent. Null is no limit, and no employer type is every one. */
export interface LenderDetails extends Values<typeof lenderForm> {
  employer_types: EmployerType[];
  contacts: Contact[];
}

export type LenderRules = Omit<LenderDetails, 'name' | 'note' | 'contacts'>;

export interface LenderEntries extends Entries<typeof lenderForm> {
  employer_types?: readonly string[] | null;
  contacts?: Entries<typeof contactForm>[] | null;
}

/** Without these two nothing can be worked out. */
export const hasRules = ({ rate, ceiling }: { rate: unknown; ceiling: unknown }) => rate !== null && ceiling !== null;

export function readLender(entries: LenderEntries): { details?: LenderDetails; complaints: Record<string, string> } {
  const read = readEntries(lenderForm, entries);
  const contacts = readRows('contacts', entries.contacts ?? [], () => contactForm);
  const complaints = { ...read.complaints, ...contacts.complaints };
  const { min_amount, max_amount } = read.values ?? {};
  if (min_amount && max_amount && min_amount > max_amount) {
    complaints.min_amount = `The smallest amount cannot be more than the largest, ${formatSen(max_amount)}`;
  }
  if (!read.values || Object.keys(complaints).length > 0) return { complaints };
  const { rate, rate_type, ceiling, basis } = read.values;
  const details = {
    ...read.values,
    rate_type: rate_type ?? (rate === null ? null : 'reducing'),
    basis: basis ?? (ceiling === null ? null : 'net'),
    employer_types: employerTypes.filter((type) => entries.employer_types?.includes(type)),
    contacts: contacts.rows,
  };
  return { details, complaints };
}
