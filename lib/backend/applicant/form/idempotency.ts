import { invalidFields } from '@/lib/contract/errors';
import type { Db } from '../../platform/database/database';
import { DAY, HOUR } from '../../platform/durations';
import { digest } from '../../platform/secrets';
import type { Task } from '../../platform/tasks/task';

const KEPT_FOR = 14 * DAY;

export interface Attempt {
  key_hash: string;
  body_hash: string;
}

export function attemptOf(request: Request, body: object): Attempt | undefined {
  const key = request.headers.get('idempotency-key');
  return key ? { key_hash: digest(key), body_hash: digest(key + JSON.stringify(body)) } : undefined;
}

/** The case that an earlier try of the same request made. */
export async function earlierCaseId(db: Db, attempt: Attempt | undefined): Promise<number | undefined> {
  if (!attempt) return undefined;
  const earlier = await db
    .selectFrom('idempotency_keys')
    .select(['body_hash', 'case_id'])
    .where('key_hash', '=', attempt.key_hash)
    .executeTakeFirst();
  if (earlier && earlier.body_hash !== attempt.body_hash) {
    throw invalidFields({ idempotency_key: 'This application was already submitted, with different answers' });
  }
  return earlier?.case_id;
}

export async function rememberAttempt(tx: Db, attempt: Attempt, caseId: number, now: number): Promise<void> {
  await tx
    .insertInto('idempotency_keys')
    .values({ ...attempt, case_id: caseId, created_at: now })
    .execute();
}

export const deleteOldIdempotencyKeys: Task = {
  kind: 'delete_old_idempotency_keys',
  label: 'Forgetting old submissions',
  every: HOUR,
  isIrreversible: true,
  async run({ db, now }) {
    await db
      .deleteFrom('idempotency_keys')
      .where('created_at', '<=', now() - KEPT_FOR)
      .execute();
  },
};
