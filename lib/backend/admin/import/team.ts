import { selectAssignees, selectUsers } from '../../firm/team/users/read';
import type { Db } from '../../platform/database/database';

/** Everyone whom a row can name. Those who have left count too, since old cases were theirs. */
export async function loadTeam(db: Db) {
  const assignees = new Set((await selectAssignees(db).execute()).map(({ id }) => id));
  const users = await selectUsers(db).orderBy('users.name_key').orderBy('users.id').execute();
  return {
    users: users.map((user) => ({ ...user, mayBeAssigned: assignees.has(user.id) })),
    branches: await db.selectFrom('branches').select(['id', 'name']).orderBy('name_key').execute(),
  };
}

export type Team = Awaited<ReturnType<typeof loadTeam>>;

export type Member = Team['users'][number];
