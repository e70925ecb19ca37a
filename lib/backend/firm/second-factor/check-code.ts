import { ApiError } from '@/lib/contract/errors';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';
import { refund, spend } from '../../platform/rate-limits';
import { stepOfCode } from './authenticator';
import { spendRecoveryCode } from './recovery-codes';

const complaints = {
  missing: 'Please enter the code from your authenticator app',
  wrong: 'This code is wrong. Please enter the one that your app shows now.',
  used: 'This code has been used. Please wait for the next one.',
};

const WRONG_RECOVERY_CODE = 'This recovery code is wrong, or has been used. Please try another one.';

const wrongCodes = { name: 'codes', most: 10, per: HOUR, of: '10 wrong codes an hour' };

type Refused = keyof typeof complaints;
type Verdict = Refused | 'not_needed' | 'app_code' | 'recovery_code';

export const isRefused = (verdict: Verdict): verdict is Refused => Object.hasOwn(complaints, verdict);

/** Given what was `typed`, it takes a code with letters for a recovery code. */
export function codeRefusal(verdict: Refused, typed = ''): ApiError {
  const complaint = /\p{L}/u.test(typed) ? WRONG_RECOVERY_CODE : complaints[verdict];
  return new ApiError('code_required', complaint, { errors: { code: [complaint] } });
}

export function findSecondFactor(db: Db, userId: number) {
  return db.selectFrom('second_factors').selectAll().where('user_id', '=', userId).executeTakeFirst();
}

/**
 * Uses the code up, in a transaction that holds the `team` lock. A refusal is returned and not thrown,
 * because a rollback would take the count of wrong guesses with it.
 */
export async function checkCode(services: Services, tx: Db, userId: number, code?: string): Promise<Verdict> {
  const factor = await findSecondFactor(tx, userId);
  if (!factor) return 'not_needed';
  if (!code) return 'missing';

  const secret = services.vault.unwrap(factor.secret);
  // Counted by the secret, so that no new address or password starts the count again, but a new app does.
  await spend(services, tx, wrongCodes, secret);
  const step = stepOfCode(secret, code, services.now());
  if (step === undefined) {
    if (!(await spendRecoveryCode(tx, userId, code))) return 'wrong';
  } else {
    if (step <= factor.last_step) return 'used';
    await tx.updateTable('second_factors').set({ last_step: step }).where('user_id', '=', userId).execute();
  }
  await refund(services, tx, wrongCodes, secret);
  return step === undefined ? 'recovery_code' : 'app_code';
}
