import { z } from 'zod';
import { ApiError } from '@/lib/contract/errors';
import { ask, tell } from '../client';
import { anonymously, type Context, done, type Operation } from '../context';
import { field } from '../shapes/envelopes';

export const DEVICE_NAME = 'iphone';

const WRONG_LOGIN = 'The email or the password is wrong';

const issued = field('token', z.string('must be text').regex(/^[!-~]{1,2500}$/, 'must fit a header and a cookie'));

/** A 401 here means a wrong password, not a login that has ended. */
function explain(status: number, refusal: ApiError, body: unknown): ApiError | undefined {
  if (![400, 401, 403, 422].includes(status)) return undefined;
  const saysWhy = status !== 401 && JSON.stringify(body).includes(JSON.stringify(refusal.message));
  return new ApiError('wrong_login', saysWhy ? refusal.message : WRONG_LOGIN);
}

export async function newToken(context: Context, email: string, password: string): Promise<string> {
  const body = { device_name: DEVICE_NAME, email, password };
  return (await ask(anonymously(context), 'POST /login', issued, { body, explain })).token;
}

export const logIn: Operation<'POST /login'> = async (context, { body }) => {
  const token = await newToken(context, body.email, body.password);
  // A backend may give a user the same token at every login.
  context.memories.endedLogins.forget(token);
  return { data: { token } };
};

export const logOut: Operation<'POST /logout'> = async (context) => {
  await tell(context, 'POST /logout');
  return done;
};
