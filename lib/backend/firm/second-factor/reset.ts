import { ApiError } from '@/lib/contract/errors';
import type { Operation, Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { pageOf, sliceFor } from '../../platform/paging';
import type { Writer } from '../../platform/repeats/keys';
import { commit } from '../../platform/repeats/keys';
import { raised, requireSeen } from '../../platform/versions';
import { endLogins } from '../credentials/logins';
import { userWithEmail } from '../credentials/user-with-email';
import { nameConditions } from '../team/by-name';
import { findUser, selectUsers } from '../team/users/read';
import { appendToTrail } from '../trail/append';
import { findSecondFactor } from './check-code';
import { requirePassword } from './proof';

export async function removeSecondFactor(tx: Db, userId: number): Promise<void> {
  await tx.deleteFrom('recovery_codes').where('user_id', '=', userId).execute();
  await tx.deleteFrom('second_factors').where('user_id', '=', userId).execute();
  await tx.updateTable('logins').set({ pending_secret: null }).where('user_id', '=', userId).execute();
}

const SECOND_FACTOR = 'second_factor';

/** So that a reset that was meant for the lost phone does not remove the new one. */
export async function noteNewSecondFactor(tx: Db, userId: number): Promise<void> {
  const version = raised(await findUser(tx, userId), [SECOND_FACTOR]);
  await tx.updateTable('users').set(version).where('id', '=', userId).execute();
}

function reset(writer: Writer, userId: number, seen?: number) {
  return commit(writer, ['team'], async (tx) => {
    if (!(await findSecondFactor(tx, userId))) throw new ApiError('not_found', 'This user has no two-step login');
    requireSeen(await findUser(tx, userId), seen, {
      [SECOND_FACTOR]: 'They have set up two-step login anew meanwhile',
    });
    await removeSecondFactor(tx, userId);
    // The phone that was lost may be logged in too.
    await endLogins(tx, userId);
    await appendToTrail(writer, tx, { action: 'second_factor_reset', subjectId: userId });
  });
}

export const resetSecondFactor: Operation<'POST /users/{id}/reset-second-factor'> = async (context, input) => {
  if (input.params.id === context.caller.id) {
    throw new ApiError('forbidden', 'You cannot reset your own. Use a recovery code, or ask another master.');
  }
  await requirePassword(context, input.body.password);
  return reset(context, input.params.id, input.body.version);
};

/** For the admin at the command line, when no master can log in. */
export async function resetSecondFactorOf(services: Services, email: string): Promise<void> {
  await reset(services, (await userWithEmail(services.db, email)).id);
}

export const listEnrolledUsers: Operation<'GET /second-factor/users'> = async ({ db, request }, { query }) => {
  const { after, offset, limit } = sliceFor(query);
  const found = await selectUsers(db)
    .where('users.id', 'in', db.selectFrom('second_factors').select('user_id'))
    .where((eb) => eb.and(nameConditions('users', query.name, after)))
    .orderBy('users.name_key')
    .orderBy('users.id')
    .limit(limit)
    .offset(offset)
    .execute();
  return pageOf(request, query, found, ({ id, name, role, branch_name, version }) => ({
    id,
    name,
    role,
    branch_name,
    version,
  }));
};
