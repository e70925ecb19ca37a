import { setImmediate as letOthersRun } from 'node:timers/promises';
import { tz } from '@date-fns/tz';
import { subMonths } from 'date-fns/subMonths';
import { sql } from 'kysely';
import { describePeriod } from '@/lib/domain/privacy';
import { askedLast } from '../../cases/lists/filter';
import { changeSettings, readSettings } from '../../firm/business/settings';
import { type Operation, type Services, toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { eraseRows, locksOn } from './erase';
import { deleteErasedFiles } from './erased-files';
import { countRetained, isRetained, retainedCases } from './retained';
import { noteSpared } from './spared';

const PREVIEWED_CASES = 10;
const CASES_PER_BATCH = 50;
/** A large backlog takes several runs, so that it stops with the night. */
const BATCHES_PER_RUN = 400;

async function retentionMonths(db: Db): Promise<number | null> {
  const business = await db.selectFrom('business').select('retention_months').executeTakeFirst();
  return business?.retention_months ?? null;
}

const monthsAgo = ({ now, settings }: Services, months: number) =>
  subMonths(now(), months, { in: tz(settings.timeZone) }).getTime();

/** False when nothing more is due. */
async function eraseBatch(services: Services): Promise<boolean> {
  // Read for each batch, so that turning retention off also stops a run that has begun.
  const months = await retentionMonths(services.db);
  if (months === null) return false;
  const closedBy = monthsAgo(services, months);
  const due = await retainedCases(services, closedBy)
    .select(['id', 'customer_id_card_no'])
    .orderBy('status_since')
    .limit(CASES_PER_BATCH)
    .execute();
  if (due.length === 0) return false;

  await services.transact(locksOn(due), async (tx) => {
    const ids = due.map(({ id }) => id);
    const stillDue = await tx
      .selectFrom('cases')
      .select(['id', 'customer_id_card_no'])
      .where('id', 'in', ids)
      .where(askedLast(sql`${isRetained} and status_since <= ${closedBy}`))
      .execute();
    if (stillDue.length === 0) return;
    await noteSpared(tx, stillDue);
    // Case by case, since the same person may have a later one that is still open.
    await eraseRows(services, tx, { caseIds: stillDue.map(({ id }) => id), ic: null }, { sparing: true });
  });
  return true;
}

/** The same for the records that were spared, once their own period is over. */
async function eraseRecordsBatch(services: Services): Promise<boolean> {
  const { db } = services;
  if ((await retentionMonths(db)) === null) return false;
  const due = await db
    .selectFrom('spared_cases')
    .select(['case_id as id', 'customer_id_card_no'])
    .where('last_record_at', '<=', monthsAgo(services, (await readSettings(db)).records_months))
    .limit(CASES_PER_BATCH)
    .execute();
  if (due.length === 0) return false;
  await services.transact(locksOn(due), (tx) =>
    eraseRows(services, tx, { caseIds: due.map(({ id }) => id), ic: null }),
  );
  return true;
}

export async function eraseExpiredCases(services: Services, stopping: AbortSignal): Promise<void> {
  let batches = 0;
  for (
    ;
    batches < BATCHES_PER_RUN &&
    !stopping.aborted &&
    ((await eraseBatch(services)) || (await eraseRecordsBatch(services)));
    batches++
  )
    await letOthersRun();
  if (batches > 0) await deleteErasedFiles(services);
}

export const getRetention: Operation<'GET /retention'> = async ({ db }) => {
  const { retention_months: months, version } = await readSettings(db);
  return { data: { months, version } };
};

export const setRetention: Operation<'PUT /retention'> = (context, { body }) =>
  commit(context, ['team'], (tx) =>
    changeSettings(tx, body.version, { retention_months: body.months }, ({ retention_months: months }) => ({
      retention_months: `Retention has meanwhile been ${months ? `set to ${describePeriod(months)}` : 'turned off'}`,
    })),
  );

export const previewRetention: Operation<'GET /retention/preview'> = async (context, { query }) => {
  const closedBy = monthsAgo(context, query.months);
  const oldest = await retainedCases(context, closedBy)
    .select(['id', 'customer_name', 'status', 'status_since'])
    .orderBy('status_since')
    .orderBy('id')
    .limit(PREVIEWED_CASES)
    .execute();
  return {
    data: {
      case_count: await countRetained(context, closedBy),
      oldest: oldest.map(({ status_since, ...row }) => ({ ...row, closed_at: toInstant(status_since) })),
    },
  };
};
