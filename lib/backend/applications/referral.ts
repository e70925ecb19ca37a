import { ApiError } from '@/lib/contract/errors';
import type { Context, Operation } from '../platform/context';
import { clientAddress, requireAllowance, spend } from '../platform/rate-limits';
import { findCodeHolder } from '../team/referral-codes';

/** Past the limit even a good code is refused, or the answers would still tell good from bad. */
export async function leadFor(context: Context, code: string) {
  const address = clientAddress(context.request);
  await requireAllowance(context, 'unknownReferrals', address);
  const lead = await findCodeHolder(context.db, code);
  if (lead) return lead;
  await context.transact([], (tx) => spend(context, tx, 'unknownReferrals', address));
  throw new ApiError('invalid_referral', 'Invalid referral link');
}

export const verifyReferral: Operation<'GET /verify-referral'> = async (context, { query }) => {
  const lead = await leadFor(context, query.ref);
  return { data: { advisor_name: lead.name } };
};
