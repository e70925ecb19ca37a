import { invalidFields } from '@/lib/contract/errors';
import { foldForSearch } from '@/lib/domain/text';
import type { Db } from '../../platform/database/database';

/** The columns for a name that no other branch has. */
export async function branchName(tx: Db, name: string, ownId?: number) {
  const name_key = foldForSearch(name);
  const other = await tx.selectFrom('branches').select('id').where('name_key', '=', name_key).executeTakeFirst();
  if (other && other.id !== ownId) throw invalidFields({ name: 'A branch with this name already exists' });
  return { name, name_key };
}

export async function insertBranch(tx: Db, branch: { name: string; is_processing: boolean }, now: number) {
  const { id } = await tx
    .insertInto('branches')
    .values({ ...(await branchName(tx, branch.name)), is_processing: Number(branch.is_processing), created_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
