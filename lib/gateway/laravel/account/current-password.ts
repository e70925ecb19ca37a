import { invalidFields } from '@/lib/contract/errors';
import { insteadOf, tell } from '../client';
import type { Context } from '../context';
import { newToken } from './login';

/**
 * The backend takes a new password without the old one, so a login checks it. The work runs with that login's token,
 * because some backends end a device's earlier token when they issue a new one.
 */
export async function withCurrentPassword(
  context: Context,
  email: string,
  password: string | undefined,
  work: (proven: Context) => Promise<unknown>,
): Promise<void> {
  if (!password) throw invalidFields({ current_password: 'Please enter your current password' });
  const token = await newToken(context, email, password).catch(insteadOf(['wrong_login'], undefined));
  if (!token) throw invalidFields({ current_password: 'This is not your current password' });
  const proven = { ...context, token };
  try {
    await work(proven);
  } finally {
    // A backend may give a user the same token at every login.
    if (token !== context.token) await tell(proven, 'POST /logout').catch(() => undefined);
  }
}
