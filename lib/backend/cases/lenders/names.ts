import { sql } from 'kysely';
import { banks } from '@/lib/domain/application/choices';
import { lenderKey } from '@/lib/domain/desk/lender-form';
import type { Db } from '../../platform/database/database';

/** Names only: rates and ceilings change too often to ship. */
const SHIPPED = [
  ...banks.filter((name) => name !== 'Others'),
  ...['BSN', 'Affin', 'MBSB', 'Co-opbank Pertama', 'Koperasi Tentera', 'Koperasi Polis', 'Koperasi Ukhwah'],
];

/** What the lender of a row of `bank_submissions` is called today. */
export const lenderOfSubmission = sql<string>`coalesce((
  select lenders.name from lender_names join lenders on lenders.id = lender_names.lender_id
  where lender_names.name = bank_submissions.bank), bank_submissions.bank)`;

/** Of a row of `lender_names`. For an `exists`, PostgreSQL would read every submission to learn that a name has none. */
export const isNameInUse = sql<boolean>`lender_names.name = coalesce(
  (select min(bank) from bank_submissions where bank >= lender_names.name), '')`;

/** By any of its names, however it is spelled. */
export function findLender(db: Db, typed: string) {
  return db
    .selectFrom('lender_names')
    .innerJoin('lenders', 'lenders.id', 'lender_names.lender_id')
    .select(['lenders.id', 'lenders.name'])
    .where('lender_names.name_key', '=', lenderKey(typed))
    .executeTakeFirst();
}

export async function namesOf(db: Db, lenderId: number): Promise<string[]> {
  const found = await db.selectFrom('lender_names').select('name').where('lender_id', '=', lenderId).execute();
  return found.map(({ name }) => name);
}

export async function addName(tx: Db, lender_id: number, name: string): Promise<void> {
  await tx
    .insertInto('lender_names')
    .values({ name, name_key: lenderKey(name), lender_id })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute();
}

/** The list's own name for a lender. One that it lacks joins it, without rules. Needs the lock `lenders`. */
export async function listedName(tx: Db, name: string, now: number): Promise<string> {
  const known = await findLender(tx, name);
  if (known) return known.name;
  const { id } = await tx
    .insertInto('lenders')
    .values({ name, name_key: lenderKey(name), created_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await addName(tx, id, name);
  return name;
}

export async function addShippedLenders(tx: Db, now: number): Promise<void> {
  for (const name of SHIPPED) await listedName(tx, name, now);
}
