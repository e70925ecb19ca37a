import type { Branch } from '@/lib/contract/endpoints/firm/team';
import { ApiError } from '@/lib/contract/errors';
import type { Operation, StaffContext } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import { pageOf, sliceFor } from '../../../platform/paging';
import { nameConditions } from '../by-name';

const selectBranches = (db: Db) =>
  db.selectFrom('branches').select(['id', 'id as cursor', 'name', 'is_processing', 'version', 'changed']);

export async function findBranch(db: Db, id: number) {
  const branch = await selectBranches(db).where('id', '=', id).executeTakeFirst();
  if (!branch) throw new ApiError('not_found', 'Branch not found');
  return branch;
}

type Found = Awaited<ReturnType<typeof findBranch>>;

/** Reads the users of all these branches at once, and gives the function that presents one branch. */
async function presenterFor({ db, caller }: StaffContext, branches: Found[]) {
  const ids = branches.map((branch) => branch.id);
  const members = db
    .selectFrom('users')
    .select(['id', 'name', 'status', 'branch_id'])
    .orderBy('name_key')
    .orderBy('id');
  const users = ids.length > 0 ? await members.where('branch_id', 'in', ids).execute() : [];
  return (branch: Found): Branch => ({
    id: branch.id,
    name: branch.name,
    is_processing: caller.role === 'agent' ? undefined : branch.is_processing === 1,
    version: caller.role === 'agent' ? undefined : branch.version,
    users: users
      .filter((user) => user.branch_id === branch.id)
      .map(({ id, name, status }) => ({ id, name, status: caller.role === 'agent' ? undefined : status })),
  });
}

export const listBranches: Operation<'GET /branches'> = async (context, { query }) => {
  const { after, offset, limit } = sliceFor(query);
  const branches = await selectBranches(context.db)
    .where((eb) => eb.and(nameConditions('branches', query.name, after)))
    .orderBy('name_key')
    .limit(limit)
    .offset(offset)
    .execute();
  return pageOf(context.request, query, branches, await presenterFor(context, branches));
};

export const getBranch: Operation<'GET /branches/{id}'> = async (context, { params }) => {
  const branch = await findBranch(context.db, params.id);
  const present = await presenterFor(context, [branch]);
  return { data: present(branch) };
};
