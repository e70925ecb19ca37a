import { invalidFields } from '@/lib/contract/errors';
import { pastDays } from '@/lib/domain/desk/forms';
import { type Entries, type Rules, readEntries, type Values } from '@/lib/domain/entries';
import { type Services, today } from '../../platform/context';
import { dateOfDay } from './days';
import type { StoredCase } from './tables';

/** Throws one 422 that names every field with a problem. */
export function readForm<Form extends Rules>(rules: Form, entries: Entries<Form>): Values<Form> {
  const { values, complaints } = readEntries(rules, entries);
  if (!values) throw invalidFields(complaints);
  return values;
}

/** The same for a change of some fields: what is left out is neither read nor given. */
export function readSent<Form extends Rules>(rules: Form, entries: Entries<Form>): Partial<Values<Form>> {
  const sent = Object.entries(rules).filter(([name]) => entries[name] !== undefined);
  return readForm(Object.fromEntries(sent), entries) as Partial<Values<Form>>;
}

export const pastDaysOf = (services: Services, stored: StoredCase) =>
  pastDays(dateOfDay(stored.submitted_day), today(services));
