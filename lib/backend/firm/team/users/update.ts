import type { Selectable } from 'kysely';
import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import type { Viewer } from '@/lib/domain/case-rights';
import { formatPhone } from '@/lib/domain/phone';
import { roleIds, roleLabels, roleWithId } from '@/lib/domain/roles';
import { foldForSearch } from '@/lib/domain/text';
import { done, type Operation, type StaffContext } from '../../../platform/context';
import type { Db, Tables } from '../../../platform/database/database';
import { commit } from '../../../platform/repeats/keys';
import type { BulkWork } from '../../../platform/tasks/bulk';
import { beginBulkWork } from '../../../platform/tasks/bulk';
import { differing, nextVersion } from '../../../platform/versions';
import { endLogins } from '../../credentials/logins';
import { hashNewPassword, tryPassword } from '../../credentials/passwords';
import { revokeResetLinks } from '../../credentials/reset-links';
import { recordUserEdit } from '../../trail/user-changes';
import { findSuccessor, returnReferralCode } from '../referral-codes';
import { requireBranch, requireFreeEmail } from './create';
import { findUser, manages } from './read';

type Stored = Selectable<Tables['users']>;
type Body = Input<'PUT /users/{id}'>['body'];

export interface UserEdited {
  /** As they were. */
  user: Stored;
  /** Set when they have moved. */
  newBranchId?: number;
  successorId?: number;
}

declare module '../../../platform/context' {
  interface Feature {
    /** In the transaction that edits a user, which holds the lock `team`. Gives the bulk work that it has queued. */
    afterUserEdit?(context: StaffContext, tx: Db, edited: UserEdited): Promise<BulkWork | undefined>;
  }
}

const ifNew = <Value>(sent: Value | undefined, stored: Value) => (sent === stored ? undefined : sent);

/** The user as stored and what the request changes, once the viewer's right to that is certain. */
async function planEdit(db: Db, viewer: Viewer, id: number, body: Body) {
  const user = await findUser(db, id);
  const sentRole = body.role_id && body.role_id !== roleIds.agent ? roleWithId(body.role_id) : undefined;
  const edit = {
    name: ifNew(body.name, user.name),
    email: ifNew(body.email, user.email),
    phone: ifNew(body.phone, user.phone),
    status: ifNew(body.status, user.status),
    role: ifNew(body.role ?? sentRole, user.role),
    branch_id: ifNew(body.branch_id, user.branch_id),
  };

  const isSelf = viewer.id === id;
  if (isSelf && edit.status) throw invalidFields({ status: 'You cannot deactivate yourself' });
  if (!manages(viewer, user) && (!isSelf || edit.name)) {
    throw new ApiError('forbidden', 'You are not allowed to edit this user');
  }
  const successor = await findSuccessor(db, id);
  const parts = differing(
    { ...user, password: null, successor_id: successor?.id },
    { ...edit, password: body.password || undefined, successor_id: body.successor_id },
  );
  const version = nextVersion(user, body.version, parts, {
    name: `Their name is now ${user.name}`,
    email: `Their email is now ${user.email}`,
    phone: user.phone ? `The phone is now ${formatPhone(user.phone)}` : 'The phone has meanwhile been removed',
    status: `They have meanwhile been ${user.status === 'active' ? 'activated' : 'deactivated'}`,
    role: `Their role is now ${roleLabels[user.role]}`,
    branch_id: 'They have meanwhile moved to another branch',
    password: 'They have meanwhile been given a new password',
    successor_id: `Their work has meanwhile been handed over${successor ? ` to ${successor.name}` : ''}`,
  });
  if (viewer.role !== 'master' && (edit.role || edit.branch_id)) {
    throw new ApiError('forbidden', 'Only a master can change a role or a branch');
  }
  if (body.successor_id && (body.status ?? user.status) === 'active') {
    throw invalidFields({ successor_id: 'Only a deactivated user can hand over' });
  }
  return { user, edit, version };
}

async function confirmIdentity(context: StaffContext, user: Stored, currentPassword: string | undefined) {
  if (!currentPassword) throw invalidFields({ current_password: 'Please enter your current password' });
  if (!(await tryPassword(context, user.email, currentPassword, user.password_hash))) {
    throw invalidFields({ current_password: 'Your current password is wrong' });
  }
}

async function requireActiveMaster(tx: Db, field: string): Promise<void> {
  const master = await tx
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'master')
    .where('status', '=', 'active')
    .executeTakeFirst();
  if (!master) throw invalidFields({ [field]: 'The last active master cannot be deactivated or demoted' });
}

export const updateUser: Operation<'PUT /users/{id}'> = async (context, { params: { id }, body }) => {
  const { caller } = context;
  // Planned twice, because passwords are too slow to check and hash inside the transaction.
  const planned = await planEdit(context.db, caller, id, body);
  if (caller.id === id && (body.password || planned.edit.email)) {
    await confirmIdentity(context, planned.user, body.current_password);
  }
  const password_hash = body.password && (await hashNewPassword(body.password));

  const queued: (BulkWork | undefined)[] = [];
  await commit(context, ['team'], async (tx) => {
    const { user, edit, version } = await planEdit(tx, caller, id, body);
    if (edit.email) await requireFreeEmail(tx, edit.email);
    if (edit.branch_id) await requireBranch(tx, edit.branch_id);
    await tx
      .updateTable('users')
      .set({ ...edit, ...version, password_hash, name_key: foldForSearch(edit.name ?? user.name) })
      .where('id', '=', id)
      .execute();

    if (user.role === 'master') await requireActiveMaster(tx, edit.role ? 'role' : 'status');

    if (edit.status === 'active') await returnReferralCode(tx, id);
    const edited = { user, newBranchId: edit.branch_id, successorId: body.successor_id };
    for (const feature of context.features) queued.push(await feature.afterUserEdit?.(context, tx, edited));
    if (password_hash || edit.email || edit.status) await revokeResetLinks(tx, id);
    if (password_hash || edit.status || edit.role || edit.branch_id) await endLogins(tx, id, caller.loginId);
    await recordUserEdit(context, tx, user, { ...edit, password_hash });
  });
  for (const work of queued) if (work) await beginBulkWork(context, work);
  return done;
};
