import { z } from 'zod';
import { ApiError } from '@/lib/contract/errors';
import { referralCodeFrom } from '@/lib/domain/referral';
import { tell } from './client';
import { anonymously, type Context, type Operation } from './context';
import { field } from './shapes/envelopes';
import { text } from './shapes/values';

const invalidReferral = () => new ApiError('invalid_referral', 'Invalid referral link');

const explain = (status: number) => ([400, 403, 404, 422].includes(status) ? invalidReferral() : undefined);

/** The advisor's name, where the backend gives it. Throws for a code that it does not know. */
export function checkReferral(context: Context, code: string): Promise<string | null> {
  const ref = referralCodeFrom(code);
  return context.memories.referrals.recall(ref, async () => {
    const answer = await tell(anonymously(context), 'GET /verify-referral', { query: { ref }, explain });
    if (field('valid', z.literal(false)).safeParse(answer).success) throw invalidReferral();
    return field('name', text).safeParse(answer).data?.name ?? null;
  });
}

export const verifyReferral: Operation<'GET /verify-referral'> = async (context, { query }) => ({
  data: { advisor_name: await checkReferral(context, query.ref) },
});
