import type { Selectable } from 'kysely';
import type { Services } from './context';
import type { Db } from './database/database';
import type { MessageKind, Tables } from './database/tables';
import { MINUTE } from './durations';
import { describeFailure } from './failures';

/** Minutes until the next attempt. After the last, the message is given up. */
const RETRY_DELAYS = [1, 2, 5, 15, 30, 60];
/** Longer than any attempt, so that another instance takes over only from one that died. */
const LEASE = 5 * MINUTE;
const MESSAGES_PER_ROUND = 20;

/** Writes and sends one message, unless it is no longer wanted. It throws to be tried again. */
export type Sender = (services: Services, subjectId: number) => Promise<void>;

type Queued = Selectable<Tables['outbox']>;

/** The subject is the row that the message is about. One that still waits is not doubled. */
export async function queueMessage(tx: Db, kind: MessageKind, subjectId: number, now: number): Promise<void> {
  await tx
    .insertInto('outbox')
    .values({ kind, subject_id: subjectId, attempts: 0, next_attempt_at: now, created_at: now })
    .onConflict((conflict) => conflict.columns(['kind', 'subject_id']).doNothing())
    .execute();
}

async function attempt(services: Services, { id, kind, subject_id, attempts }: Queued, send: Sender) {
  const { db, log, now } = services;
  const row = db.updateTable('outbox').where('id', '=', id);
  const claim = await row
    .set({ attempts: attempts + 1, next_attempt_at: now() + LEASE })
    .where('attempts', '=', attempts)
    .executeTakeFirst();
  if (!claim.numUpdatedRows) return;

  try {
    await send(services, subject_id);
    log.info({ message: id, kind }, 'message left the outbox');
  } catch (error) {
    const delay = RETRY_DELAYS[attempts];
    const facts = { message: id, kind, attempt: attempts + 1, failure: describeFailure(error) };
    if (delay) {
      log.warn(facts, 'message not sent, will retry');
      await row.set({ next_attempt_at: now() + delay * MINUTE }).execute();
      return;
    }
    log.error(facts, 'message given up');
  }
  await db.deleteFrom('outbox').where('id', '=', id).execute();
}

export async function sendDueMessages(services: Services, senders: Record<MessageKind, Sender>): Promise<void> {
  const due = await services.db
    .selectFrom('outbox')
    .selectAll()
    .where('next_attempt_at', '<=', services.now())
    .orderBy('id')
    .limit(MESSAGES_PER_ROUND)
    .execute();
  for (const queued of due) await attempt(services, queued, senders[queued.kind]);
  if (due.length === MESSAGES_PER_ROUND) services.wakeJobs();
}
