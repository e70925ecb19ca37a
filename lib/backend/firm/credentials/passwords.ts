import { hash, verify } from '@node-rs/argon2';
import { invalidFields } from '@/lib/contract/errors';
import type { Context } from '../../platform/context';
import { MINUTE } from '../../platform/durations';
import { clientAddress, refund, spend } from '../../platform/rate-limits';
import { isCommonPassword } from './common-passwords';

/** Argon2id is the library's default. The costs are OWASP's. */
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

const loginsFromAddress = {
  name: 'loginsFromAddress',
  most: 10,
  per: 15 * MINUTE,
  of: '10 failed logins in 15 minutes',
};
const logins = { name: 'logins', most: 100, per: 15 * MINUTE, of: '100 failed logins in 15 minutes' };

// Keyboards differ in how they compose an accent.
const normalised = (password: string) => password.normalize('NFKC');

export function hashPassword(password: string): Promise<string> {
  return hash(normalised(password), COSTS);
}

/** For a password that a person chose, in this field of their request. */
export async function hashNewPassword(password: string, field = 'password'): Promise<string> {
  if (await isCommonPassword(password)) {
    throw invalidFields({ [field]: 'This password is too common. Try a few words that only you would put together.' });
  }
  return hashPassword(password);
}

/**
 * Checks a guess at an account's password. It is counted before the slow check and given back when right,
 * so parallel guesses cannot pass the limit. An unknown account costs the same work as a known one.
 */
export async function tryPassword(context: Context, email: string, guess: string, passwordHash: string | undefined) {
  // Counted by the password too, so that a new one lets its owner in at once.
  const account = `${email} ${passwordHash}`;
  const count = (change: typeof refund) =>
    context.transact([], async (tx) => {
      await change(context, tx, loginsFromAddress, `${account} ${clientAddress(context.request)}`);
      await change(context, tx, logins, account);
    });

  await count(spend);
  if (!passwordHash) {
    await hashPassword(guess);
    return false;
  }
  const isRight = await verify(passwordHash, normalised(guess));
  if (isRight) await count(refund);
  return isRight;
}
