import { dayNumber } from '../../cases/core/days';
import { packed } from '../../cases/core/search-keys';
import { searchCases } from '../../cases/lists/search-index';
import type { Database, Db } from '../../platform/database/database';
import { type Entry, isCase, isProspect, markKnown } from './plan';
import { icOf, type NewCase } from './read-case';

/** A row without a date is any case with that IC. */
const keyOf = (found: NewCase) => `${icOf(found)} ${found.date ? dayNumber(found.date) : ''}`;

async function casesByKey(db: Db, cases: NewCase[]): Promise<Map<string, number>> {
  const ids = new Map<string, number>();
  if (cases.length === 0) return ids;
  const stored = await db
    .selectFrom('cases')
    .select(['id', 'customer_id_card_no as ic', 'submitted_day as day'])
    .where('customer_id_card_no', 'in', cases.map(icOf))
    .orderBy('id')
    .execute();
  for (const { id, ic, day } of stored) ids.set(`${ic} ${day}`, id).set(`${ic} `, id);
  return ids;
}

/** A phone's case, or undefined where only a prospect has it. */
async function holdersByPhone(database: Database, phones: string[]) {
  if (phones.length === 0) return new Map<string | null, number | undefined>();
  const prospects = await database.db.selectFrom('prospects').select('phone').where('phone', 'in', phones).execute();
  const terms = phones.map((phone) => packed(phone.replace(/\D/g, '')));
  const cases = await (await searchCases(database, terms)).cases
    .select(['cases.id', 'cases.customer_phone'])
    .where('cases.customer_phone', 'in', phones)
    .execute();
  return new Map<string | null, number | undefined>([
    ...prospects.map(({ phone }) => [phone, undefined] as const),
    ...cases.map(({ customer_phone, id }) => [customer_phone, id] as const),
  ]);
}

/** Marks those that the portal already has, and gives the rest. */
export async function withoutKnown(database: Database, entries: Entry[]): Promise<Entry[]> {
  const ids = await casesByKey(database.db, entries.filter(isCase));
  const holders = await holdersByPhone(
    database,
    entries.filter(isProspect).map(({ phone }) => phone),
  );
  return entries.filter((entry) => {
    const id = isCase(entry) ? ids.get(keyOf(entry)) : holders.get(entry.phone);
    if (id) return markKnown(entry, `Case #${id}`, id);
    return isCase(entry) || !holders.has(entry.phone) || markKnown(entry, 'A prospect');
  });
}
