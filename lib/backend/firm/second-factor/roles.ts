import { invalidFields } from '@/lib/contract/errors';
import { type Role, roleLabels, roles } from '@/lib/domain/roles';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { nextVersion } from '../../platform/versions';
import { readSettings } from '../business/settings';
import { appendToTrail } from '../trail/append';
import { findSecondFactor } from './check-code';

async function requiredRoles(db: Db): Promise<Role[]> {
  return (await db.selectFrom('second_factor_roles').select('role').execute()).map(({ role }) => role);
}

export const isRequiredOf = async (db: Db, role: Role) => (await requiredRoles(db)).includes(role);

export const getRequiredRoles: Operation<'GET /second-factor/roles'> = async ({ db }) => {
  const { version } = await readSettings(db);
  const required = await requiredRoles(db);
  const counts = await db
    .selectFrom('users')
    .leftJoin('second_factors', 'second_factors.user_id', 'users.id')
    .select(({ fn }) => ['role', fn.countAll().as('users'), fn.count('second_factors.user_id').as('enrolled')])
    .where('status', '=', 'active')
    .groupBy('role')
    .execute();
  return {
    version,
    data: roles.map((role) => {
      const { users = 0, enrolled = 0 } = counts.find((count) => count.role === role) ?? {};
      return { role, is_required: required.includes(role), users: Number(users), enrolled: Number(enrolled) };
    }),
  };
};

export const setRequiredRoles: Operation<'PUT /second-factor/roles'> = (context, { body }) =>
  commit(context, ['team'], async (tx) => {
    const required = roles.filter((role) => body.roles.includes(role));
    if (required.includes('master') && !(await findSecondFactor(tx, context.caller.id))) {
      throw invalidFields({ roles: 'Please set up your own two-step login first' });
    }
    const version = nextVersion(await readSettings(tx), body.version, ['second_factor_roles'], {
      second_factor_roles: 'Someone has changed these switches meanwhile. Please look at them again.',
    });
    await tx.updateTable('business').set(version).execute();
    await tx.deleteFrom('second_factor_roles').execute();
    for (const role of required) await tx.insertInto('second_factor_roles').values({ role }).execute();
    const detail = required.map((role) => roleLabels[role]).join(', ') || 'Nobody';
    await appendToTrail(context, tx, { action: 'second_factor_roles_changed', detail });
  });
