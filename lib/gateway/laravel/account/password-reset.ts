import { ApiError } from '@/lib/contract/errors';
import { insteadOf, tell } from '../client';
import { anonymously, done, type Operation } from '../context';
import { isRecord } from '../shapes/values';

const REFUSED = [400, 401, 403, 404, 422];

/** The backend's answer tells whether the account exists. Ours does not. */
export const mailResetLink: Operation<'POST /password/email'> = async (context, { body: { email } }) => {
  function explain(status: number, _: ApiError, said: unknown) {
    const aboutAccount = isRecord(said) && /find a user|not found|passwords\.|wait before/i.test(String(said.error));
    return REFUSED.includes(status) || aboutAccount ? new ApiError('not_found', 'No such account') : undefined;
  }
  await tell(anonymously(context), 'POST /password/email', { body: { email }, explain }).catch(
    insteadOf(['not_found'], null),
  );
  return done;
};

export const resetPassword: Operation<'POST /password/reset'> = async (context, { body }) => {
  function explain(status: number, refusal: ApiError) {
    if (!REFUSED.includes(status)) return undefined;
    const [weakness] = refusal.details.errors?.password ?? [];
    if (weakness) return new ApiError('invalid', weakness, { errors: { password: [weakness] } });
    return new ApiError('link_expired', 'This link has expired or was already used. Please ask for a new one.');
  }
  const { password, password_confirmation, token, email } = body;
  const reset = { password, password_confirmation, token, email };
  await tell(anonymously(context), 'POST /password/reset', { body: reset, explain });
  return done;
};
