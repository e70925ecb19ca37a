import type { Generated } from 'kysely';
import { describePeriod } from '@/lib/domain/privacy';
import { withoutGrouping } from '@/lib/domain/text';
import { type Holding, ofCases } from '../../cases/core/holding';
import { changeSettings, readSettings } from '../../firm/business/settings';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { keptRecordsOf } from './kept-records';

declare module '../../platform/database/database' {
  interface Tables {
    /** Cases that retention has erased but for their records. The IC stays here, so that its owner can still ask. */
    spared_cases: { case_id: number; customer_id_card_no: string | null; last_record_at: number };
  }
}

declare module '../../firm/business/feature' {
  interface BusinessTable {
    /** How long retention spares a case's records, from the last of them. */
    records_months: Generated<number>;
  }
}

export const heldSpared: Holding<'spared_cases'> = { rowsOf: ofCases, erasure: 'delete', spared: (eb) => eb.lit(true) };

/** Before these cases lose their IC. */
export async function noteSpared(tx: Db, cases: { id: number; customer_id_card_no: string | null }[]): Promise<void> {
  const { all } = await keptRecordsOf(
    tx,
    cases.map(({ id }) => id),
  );
  const rows = cases.flatMap(({ id, customer_id_card_no }) => {
    const times = all.flatMap(({ case_id, created_at }) => (case_id === id ? created_at : []));
    return times.length > 0 ? { case_id: id, customer_id_card_no, last_record_at: Math.max(...times) } : [];
  });
  if (rows.length > 0) await tx.insertInto('spared_cases').values(rows).execute();
}

export const getRecordsPeriod: Operation<'GET /retention/records'> = async ({ db }) => {
  const { records_months: months, version } = await readSettings(db);
  const { count } = await db
    .selectFrom('spared_cases')
    .select((eb) => eb.fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return { data: { months, case_count: Number(count), version } };
};

export const setRecordsPeriod: Operation<'PUT /retention/records'> = (context, { body }) =>
  commit(context, ['team'], (tx) =>
    changeSettings(tx, body.version, { records_months: body.months }, ({ records_months }) => ({
      records_months: `Records are now kept for ${describePeriod(records_months)}`,
    })),
  );

export const findSpared: Operation<'GET /retention/records/case'> = async ({ db }, { query }) => {
  const spared = await db
    .selectFrom('spared_cases')
    .select('case_id as id')
    .where('customer_id_card_no', 'in', [query.ic, withoutGrouping(query.ic)])
    .orderBy('case_id', 'desc')
    .executeTakeFirst();
  return { data: spared ?? null };
};
