import { referralCodeFrom } from '@/lib/domain/referral';
import { foldForSearch } from '@/lib/domain/text';
import type { Db } from '../platform/database/database';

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
export function findCodeHolder(db: Db, code: string) {
  return db
    .selectFrom('referral_codes')
    .innerJoin('users', 'users.id', 'referral_codes.holder_id')
    .select(['users.id', 'users.name', 'users.branch_id', 'code'])
    .where('code_key', '=', keyOf(code))
    .where('users.status', '=', 'active')
    .executeTakeFirst();
}
