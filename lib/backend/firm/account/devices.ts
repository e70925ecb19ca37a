import { ApiError } from '@/lib/contract/errors';
import { type Operation, toInstant } from '../../platform/context';
import { commit } from '../../platform/repeats/keys';
import { describeDevice } from '../../platform/user-agent';
import { endLogins, isAlive } from '../credentials/logins';
import { appendToTrail } from '../trail/append';

/** More can only come from a script that logs in for each call. Signing out the others ends those too. */
const MOST_LISTED = 100;

export const listDevices: Operation<'GET /devices'> = async ({ db, caller, now }) => {
  const logins = await db
    .selectFrom('logins')
    .select(['id', 'user_agent', 'address', 'created_at', 'last_seen_at'])
    .where('user_id', '=', caller.id)
    .where(isAlive(now()))
    .orderBy((eb) => eb('id', '=', caller.loginId), 'desc')
    .orderBy('last_seen_at', 'desc')
    .orderBy('id', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return {
    data: logins.map(({ id, user_agent, address, created_at, last_seen_at }) => ({
      id,
      // `device_name` is no help: the browser always sends the same.
      ...describeDevice(user_agent),
      address,
      is_current: id === caller.loginId,
      created_at: toInstant(created_at),
      last_seen_at: toInstant(last_seen_at),
    })),
  };
};

export const signOutDevice: Operation<'DELETE /devices/{id}'> = (context, { params }) =>
  commit(context, [], async (tx) => {
    const { numDeletedRows } = await tx
      .deleteFrom('logins')
      .where('id', '=', params.id)
      .where('user_id', '=', context.caller.id)
      .executeTakeFirst();
    if (!numDeletedRows) throw new ApiError('not_found', 'This device is not logged in');
    await appendToTrail(context, tx, { action: 'device_signed_out' });
  });

export const signOutOtherDevices: Operation<'DELETE /devices'> = (context) =>
  commit(context, [], async (tx) => {
    await endLogins(tx, context.caller.id, context.caller.loginId);
    await appendToTrail(context, tx, { action: 'device_signed_out', detail: 'All others' });
  });
