import { z } from 'zod';
import type { Me } from '@/lib/contract/endpoints/firm/account';
import { referralCodeFrom } from '@/lib/domain/referral';
import { roles } from '@/lib/domain/roles';
import { ask } from '../client';
import type { Context, Operation } from '../context';
import { enveloped } from '../shapes/envelopes';
import { ifReadable, integer, list, related, text } from '../shapes/values';
import { roleEntry } from '../team/roles';

const firstRole = list(roleEntry)
  .transform(([first]) => first?.role)
  .pipe(z.enum(roles, `must begin with one of ${roles.join(', ')}`));

const me = enveloped(
  z.object({ id: integer, name: text, email: text, roles: firstRole, branch: related, branch_id: ifReadable(integer) }),
);

async function askMe(context: Context): Promise<Me> {
  const { id, name, email, roles: role, branch, branch_id } = await ask(context, 'GET /me', me);
  const branchId = branch?.id ?? branch_id;
  return {
    id,
    name,
    email,
    roles: [role],
    branch: branchId === null ? null : { id: branchId, name: branch?.name ?? '' },
    referral_code: referralCodeFrom(name),
  };
}

/** As the backend has them now. */
export const currentCaller = (context: Context) => context.memories.me.keep(String(context.token), askMe(context));

export const recentCaller = (context: Context) =>
  context.memories.me.recall(String(context.token), () => askMe(context));

export const getMe: Operation<'GET /me'> = async (context) => ({ data: await currentCaller(context) });
