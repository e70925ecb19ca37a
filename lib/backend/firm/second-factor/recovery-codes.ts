import { Secret } from 'otpauth';
import type { Db } from '../../platform/database/database';
import { digest } from '../../platform/secrets';

const CODES = 10;
/** 120 bits, which is enough for a fast hash. */
const CODE_BYTES = 15;

/** Base32 has no 0, 1 or 8, so those can only be misread letters. */
const hashOf = (code: string) =>
  digest(code.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l').replaceAll('8', 'b'));

/** Gives the new codes, which cannot be shown again. */
export async function replaceRecoveryCodes(tx: Db, user_id: number): Promise<string[]> {
  const codes = Array.from({ length: CODES }, () => new Secret({ size: CODE_BYTES }).base32.toLowerCase());
  await tx.deleteFrom('recovery_codes').where('user_id', '=', user_id).execute();
  await tx
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ user_id, code_hash: hashOf(code) })))
    .execute();
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'));
}

export async function spendRecoveryCode(tx: Db, userId: number, code: string): Promise<boolean> {
  const { numDeletedRows } = await tx
    .deleteFrom('recovery_codes')
    .where('user_id', '=', userId)
    .where('code_hash', '=', hashOf(code))
    .executeTakeFirst();
  return numDeletedRows > 0;
}
