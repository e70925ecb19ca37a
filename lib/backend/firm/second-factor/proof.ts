import { invalidFields } from '@/lib/contract/errors';
import type { StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { tryPassword } from '../credentials/passwords';
import { record } from '../trail/recorder';
import { checkCode, codeRefusal, isRefused } from './check-code';

/** A phone left unlocked must not be enough to change how anyone logs in. */
export async function requirePassword(context: StaffContext, password: string): Promise<void> {
  const { email, password_hash } = await context.db
    .selectFrom('users')
    .select(['email', 'password_hash'])
    .where('id', '=', context.caller.id)
    .executeTakeFirstOrThrow();
  if (await tryPassword(context, email, password, password_hash)) return;
  await record(context, { action: 'proof_failed', detail: 'Wrong password' });
  throw invalidFields({ password: 'Your password is wrong' });
}

/** Runs `work` once the caller has given their password and, if they have a second factor, a code. */
export async function withProof<Result>(
  context: StaffContext,
  { password, code }: { password: string; code?: string },
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  await requirePassword(context, password);
  const outcome = await context.transact(['team'], async (tx) => {
    const verdict = await checkCode(context, tx, context.caller.id, code);
    return isRefused(verdict) ? verdict : { result: await work(tx) };
  });
  if (typeof outcome === 'object') return outcome.result;
  if (outcome !== 'missing') await record(context, { action: 'proof_failed', detail: 'Wrong code' });
  throw codeRefusal(outcome, code);
}
