import type { PickerUser, User } from '@/lib/contract/endpoints/firm/team';
import { ApiError } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import type { Viewer } from '@/lib/domain/case-rights';
import type { Role } from '@/lib/domain/roles';
import { roleIds } from '@/lib/domain/roles';
import type { Operation } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import { pageOf, sliceFor } from '../../../platform/paging';
import { nameConditions } from '../by-name';

export function manages(viewer: Viewer, user: { role: Role; branch_id: number }): boolean {
  if (viewer.role === 'master') return true;
  return viewer.role === 'manager' && user.role === 'agent' && user.branch_id === viewer.branchId;
}

export function findUser(db: Db, id: number) {
  return db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new ApiError('not_found', 'User not found'));
}

export function selectUsers(db: Db) {
  return db
    .selectFrom('users')
    .innerJoin('branches', 'branches.id', 'users.branch_id')
    .innerJoin('referral_codes', 'referral_codes.made_for_id', 'users.id')
    .select(['users.id', 'users.id as cursor', 'users.name', 'email', 'phone', 'status', 'role', 'branch_id'])
    .select(['branches.name as branch_name', 'code as referral_code', 'users.version']);
}

export function selectAssignees(db: Db) {
  return selectUsers(db).where('status', '=', 'active').where('is_processing', '=', 1);
}

type Selection = ReturnType<typeof selectUsers>;
type Found = Awaited<ReturnType<Selection['executeTakeFirstOrThrow']>>;

export function findPage(users: Selection, query: Input<'GET /users'>['query']): Promise<Found[]> {
  const { after, offset, limit } = sliceFor(query);
  return (query.branch_id ? users.where('branch_id', 'in', query.branch_id) : users)
    .where((eb) => eb.and(nameConditions('users', query.name, after)))
    .orderBy('users.name_key')
    .orderBy('users.id')
    .limit(limit)
    .offset(offset)
    .execute();
}

function present(viewer: Viewer, { cursor, ...user }: Found): User {
  if (viewer.role !== 'agent') return { ...user, role_id: roleIds[user.role] };
  const { id, name, phone, version } = user;
  return id === viewer.id ? { id, name, phone, version } : { id, name };
}

export const forPicker = ({ id, name, branch_name }: Found): PickerUser => ({ id, name, branch_name });

export const listUsers: Operation<'GET /users'> = async ({ db, caller, request }, { query }) =>
  pageOf(request, query, await findPage(selectUsers(db), query), (user) => present(caller, user));

export const listAgents: Operation<'GET /agent'> = async ({ db, request }, { query }) =>
  pageOf(request, query, await findPage(selectUsers(db), query), forPicker);

export const getUser: Operation<'GET /users/{id}'> = async ({ db, caller }, { params }) => {
  const user = await selectUsers(db).where('users.id', '=', params.id).executeTakeFirst();
  if (!user) throw new ApiError('not_found', 'User not found');
  return { data: present(caller, user) };
};
