import { type Expression, expressionBuilder, type SqlBool } from 'kysely';
import type { Services } from '../context';
import type { Db, Tables } from '../database/database';
import { DAY, MINUTE } from '../durations';
import type { Task, TaskRow } from './task';

/** Another instance takes over an attempt whose lease has not been renewed for this long. */
export const LEASE = 2 * MINUTE;

/** The last one repeats. */
const RETRY_DELAYS = [1, 2, 5, 15, 30].map((minutes) => minutes * MINUTE);
const LONGEST_DELAY = Math.max(...RETRY_DELAYS);
const RETRY_FOR = 3 * DAY;

/** By how much the clocks of two instances may differ. */
const DRIFT = MINUTE;

const transactionsThatQueued = new WeakSet<Db>();

export const hasQueued = (tx: Db) => transactionsThatQueued.has(tx);

function newRow({ kind }: Task, subject_id: number, now: number) {
  const times = { first_asked_at: now, asked_at: now, due_at: now, leased_until: 0 };
  return { kind, subject_id, revision: 1, attempts: 0, ...times };
}

const askedAnew = (now: number) => ({ asked_at: now, due_at: now, attempts: 0, given_up_at: null });

/** In the transaction that causes it. One that still waits is not doubled, and one that is running runs once more. */
export async function queueTask({ now }: Pick<Services, 'now'>, tx: Db, task: Task, subjectId = 0): Promise<void> {
  transactionsThatQueued.add(tx);
  await tx
    .insertInto('tasks')
    .values(newRow(task, subjectId, now()))
    .onConflict((conflict) =>
      conflict.columns(['kind', 'subject_id']).doUpdateSet((eb) => ({
        ...askedAnew(now()),
        revision: eb('tasks.revision', '+', 1),
        first_asked_at: eb
          .case()
          .when('tasks.given_up_at', 'is', null)
          .then(eb.ref('tasks.first_asked_at'))
          .else(eb.ref('excluded.first_asked_at'))
          .end(),
      })),
    )
    .execute();
}

/** Gives each recurring task its row. What was failing is due at once, since a restart often brings the mend. */
export async function prepareQueue({ db, now }: Services, tasks: Task[]): Promise<void> {
  const recurring = tasks.filter(({ every }) => every).map((task) => newRow(task, 0, now()));
  if (recurring.length > 0) {
    await db
      .insertInto('tasks')
      .values(recurring)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await db.updateTable('tasks').set({ due_at: now() }).where('last_error', 'is not', null).execute();
}

/** A time further off than the task ever waits was set by a wrong clock, and counts as passed. */
function isDue({ kind, every = LONGEST_DELAY }: Task, now: number): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'tasks'>();
  const hasPassed = (column: 'due_at' | 'leased_until', longestWait: number) =>
    eb(column, '<=', now).or(column, '>', now + longestWait + DRIFT);
  return eb.and([eb.and({ kind, given_up_at: null }), hasPassed('due_at', every), hasPassed('leased_until', LEASE)]);
}

export async function dueAmong({ db, now }: Services, tasks: Task[]): Promise<Task[]> {
  const due = await db
    .selectFrom('tasks')
    .select('kind')
    .distinct()
    .where((eb) => eb.or(tasks.map((task) => isDue(task, now()))))
    .execute();
  return tasks.filter((task) => due.some(({ kind }) => kind === task.kind));
}

/** Begins an attempt at the row that has been due longest. Of several instances, one gets it. */
export async function claimNext({ db, now }: Services, task: Task, running: Set<number>): Promise<TaskRow | undefined> {
  for (;;) {
    const due = db.selectFrom('tasks').select(['id', 'asked_at']).where(isDue(task, now())).orderBy('due_at');
    const next = (await due.limit(running.size + 1).execute()).find(({ id }) => !running.has(id));
    if (!next) return undefined;
    const claimed = await db
      .updateTable('tasks')
      .set((eb) => ({ leased_until: now() + LEASE, attempts: eb('attempts', '+', 1) }))
      // A request that a wrong clock dated ahead would otherwise never be given up.
      .$if(next.asked_at > now(), (update) => update.set({ asked_at: now(), first_asked_at: now() }))
      .where('id', '=', next.id)
      .where(isDue(task, now()))
      .returningAll()
      .executeTakeFirst();
    if (claimed) return claimed;
  }
}

export async function renewLease({ db, now }: Services, { id }: TaskRow): Promise<void> {
  const running = db.updateTable('tasks').where('id', '=', id).where('leased_until', '>', 0);
  await running.set({ leased_until: now() + LEASE }).execute();
}

/** Fails for a row that was asked for again, or erased, during the attempt. */
const isUnchanged = ({ id, revision }: TaskRow) => expressionBuilder<Tables, 'tasks'>().and({ id, revision });

export function markDone({ transact, now }: Services, { every }: Task, row: TaskRow): Promise<void> {
  return transact([], async (tx) => {
    const nextRound = { ...askedAnew(now()), due_at: now() + (every ?? 0) };
    if (every) await tx.updateTable('tasks').set(nextRound).where(isUnchanged(row)).execute();
    else await tx.deleteFrom('tasks').where(isUnchanged(row)).execute();
    await tx
      .updateTable('tasks')
      .set((eb) => ({ leased_until: 0, last_error: null, first_asked_at: eb.ref('asked_at') }))
      .where('id', '=', row.id)
      .execute();
  });
}

/** Even one that lay through a long stop of the portal gets every retry once. */
export function isOutOfTime({ retryFor = RETRY_FOR }: Task, row: TaskRow, now: number): boolean {
  return row.attempts > RETRY_DELAYS.length && now - row.asked_at >= retryFor;
}

export function markFailed(services: Services, task: Task, row: TaskRow, last_error: string, givesUp: boolean) {
  const { transact, now } = services;
  const delay = Math.min(RETRY_DELAYS[row.attempts - 1] ?? LONGEST_DELAY, task.every ?? LONGEST_DELAY);
  const listener = givesUp ? task.whenGivenUp : undefined;
  return transact(listener?.locks(row.subject_id) ?? [], async (tx) => {
    await tx.updateTable('tasks').set({ leased_until: 0, last_error }).where('id', '=', row.id).execute();
    const failed = await tx
      .updateTable('tasks')
      .set(givesUp ? { given_up_at: now() } : { due_at: now() + delay })
      .where(isUnchanged(row))
      .returningAll()
      .executeTakeFirst();
    if (failed) await listener?.tell(services, tx, failed);
  });
}

/** What waits of this kind is due now, and what was given up for this reason gets its full time again. */
export async function retryFailed({ now }: Services, tx: Db, { kind, reason }: { kind: string; reason: string }) {
  transactionsThatQueued.add(tx);
  const failed = tx.updateTable('tasks').where('kind', '=', kind).where('last_error', 'is not', null);
  await failed.set({ due_at: now() }).execute();
  await failed.set(askedAnew(now())).where('given_up_at', 'is not', null).where('last_error', '=', reason).execute();
}
