import type { Selectable } from 'kysely';
import type { Services } from '../context';
import type { Db } from '../database/database';
import type { MailKind, Tables } from '../database/tables';
import { MINUTE } from '../durations';
import { describeFailure } from '../failures';
import type { Mail } from './mailer';

/** Minutes until the next attempt. After the last, the mail is given up. */
const RETRY_DELAYS = [1, 2, 5, 15, 30, 60];
/** Longer than any attempt, so that another instance takes over only from one that died. */
const LEASE = 5 * MINUTE;
const MAILS_PER_ROUND = 20;

/** Writes a mail when it is sent, because the outbox holds ids only. Null when it is no longer wanted. */
export type MailWriter = (services: Services, userId: number) => Promise<Mail | null>;

type Queued = Selectable<Tables['outbox']>;

/** A mail that still waits for the same user is not doubled. */
export async function queueMail(tx: Db, kind: MailKind, userId: number, now: number): Promise<void> {
  await tx
    .insertInto('outbox')
    .values({ kind, user_id: userId, attempts: 0, next_attempt_at: now, created_at: now })
    .onConflict((conflict) => conflict.columns(['kind', 'user_id']).doNothing())
    .execute();
}

async function attempt(services: Services, { id, kind, user_id, attempts }: Queued, write: MailWriter) {
  const { db, log, mailer, now } = services;
  const row = db.updateTable('outbox').where('id', '=', id);
  const claim = await row
    .set({ attempts: attempts + 1, next_attempt_at: now() + LEASE })
    .where('attempts', '=', attempts)
    .executeTakeFirst();
  if (!claim.numUpdatedRows) return;

  try {
    const mail = await write(services, user_id);
    if (mail) {
      await mailer.send(mail);
      log.info({ mail: id, kind }, mailer.delivers ? 'mail sent' : 'mail written to the outbox folder');
    }
  } catch (error) {
    const delay = RETRY_DELAYS[attempts];
    const facts = { mail: id, kind, attempt: attempts + 1, failure: describeFailure(error) };
    if (delay) {
      log.warn(facts, 'mail not sent, will retry');
      await row.set({ next_attempt_at: now() + delay * MINUTE }).execute();
      return;
    }
    log.error(facts, 'mail given up');
  }
  await db.deleteFrom('outbox').where('id', '=', id).execute();
}

export async function sendDueMail(services: Services, writers: Record<MailKind, MailWriter>): Promise<void> {
  const due = await services.db
    .selectFrom('outbox')
    .selectAll()
    .where('next_attempt_at', '<=', services.now())
    .orderBy('id')
    .limit(MAILS_PER_ROUND)
    .execute();
  for (const queued of due) await attempt(services, queued, writers[queued.kind]);
}
