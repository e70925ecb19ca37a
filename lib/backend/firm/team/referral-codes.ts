import { ApiError } from '@/lib/contract/errors';
import { closingMarks, referralCodeFrom } from '@/lib/domain/referral';
import { foldForSearch } from '@/lib/domain/text';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';
import { clientAddress, requireAllowance, spend } from '../../platform/rate-limits';

const keyOf = (code: string) => referralCodeFrom(foldForSearch(code));

/** The code itself, or else the only one that differs by marks at its end, which a chat app dropped or added. */
async function findCode(db: Db, typed: string) {
  const key = keyOf(typed);
  const shorter = [key.replace(/\p{P}$/u, ''), key.replace(/\p{P}+$/u, '')];
  const found = await db
    .selectFrom('referral_codes')
    .innerJoin('users', 'users.id', 'referral_codes.holder_id')
    .select(['users.id', 'users.name', 'users.phone', 'users.branch_id', 'users.status', 'code', 'code_key'])
    .where('code_key', 'in', [key, ...shorter, ...closingMarks.map((mark) => key + mark)])
    .execute();
  return found.find(({ code_key }) => code_key === key) ?? (found.length === 1 ? found[0] : undefined);
}

/** The name without whitespace, numbered from 2 when it is taken. */
export async function giveReferralCode(tx: Db, userId: number, name: string): Promise<void> {
  for (let copy = 1; ; copy++) {
    const code = `${referralCodeFrom(name)}${copy > 1 ? copy : ''}`;
    // One that only resembles another would catch that one's links.
    if (await findCode(tx, code)) continue;
    const inserted = await tx
      .insertInto('referral_codes')
      .values({ code_key: keyOf(code), code, made_for_id: userId, holder_id: userId })
      .onConflict((conflict) => conflict.column('code_key').doNothing())
      .returning('code')
      .executeTakeFirst();
    if (inserted) return;
  }
}

const unknownReferrals = { name: 'unknownReferrals', most: 120, per: HOUR, of: '120 unknown referral links an hour' };

/**
 * The active user to whom a link's cases go. Past the limit even a good code is refused, or the answers would still
 * tell good from bad.
 */
export async function leadFor(context: Context, code: string) {
  const address = clientAddress(context.request);
  await requireAllowance(context, unknownReferrals, address);
  const lead = await findCode(context.db, code);
  if (lead?.status === 'active') return lead;
  await context.transact([], (tx) => spend(context, tx, unknownReferrals, address));
  throw new ApiError('invalid_referral', 'Invalid referral link');
}

/** Whoever has taken over from this user holds their link. */
export function findSuccessor(db: Db, userId: number) {
  return db
    .selectFrom('referral_codes')
    .innerJoin('users', 'users.id', 'referral_codes.holder_id')
    .select(['users.id', 'users.name'])
    .where('made_for_id', '=', userId)
    .where('holder_id', '<>', userId)
    .executeTakeFirst();
}

/** Someone who comes back gets their own link back. The cases stay where they went. */
export async function returnReferralCode(tx: Db, userId: number): Promise<void> {
  await tx.updateTable('referral_codes').set({ holder_id: userId }).where('made_for_id', '=', userId).execute();
}
