import { ApiError } from '@/lib/contract/errors';
import { referralCodeFrom } from '@/lib/domain/referral';
import { foldForSearch } from '@/lib/domain/text';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';
import { clientAddress, requireAllowance, spend } from '../../platform/rate-limits';

const keyOf = (code: string) => referralCodeFrom(foldForSearch(code));

/** The name without whitespace, numbered from 2 when it is taken. */
export async function giveReferralCode(tx: Db, userId: number, name: string): Promise<void> {
  for (let copy = 1; ; copy++) {
    const code = `${referralCodeFrom(name)}${copy > 1 ? copy : ''}`;
    const inserted = await tx
      .insertInto('referral_codes')
      .values({ code_key: keyOf(code), code, made_for_id: userId, holder_id: userId })
      .onConflict((conflict) => conflict.column('code_key').doNothing())
      .returning('code')
      .executeTakeFirst();
    if (inserted) return;
  }
}

/** The active user to whom a link's cases go. */
function findCodeHolder(db: Db, code: string) {
  return db
    .selectFrom('referral_codes')
    .innerJoin('users', 'users.id', 'referral_codes.holder_id')
    .select(['users.id', 'users.name', 'users.branch_id', 'code'])
    .where('code_key', '=', keyOf(code))
    .where('users.status', '=', 'active')
    .executeTakeFirst();
}

const unknownReferrals = { name: 'unknownReferrals', most: 120, per: HOUR, of: '120 unknown referral links an hour' };

/** Past the limit even a good code is refused, or the answers would still tell good from bad. */
export async function leadFor(context: Context, code: string) {
  const address = clientAddress(context.request);
  await requireAllowance(context, unknownReferrals, address);
  const lead = await findCodeHolder(context.db, code);
  if (lead) return lead;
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
