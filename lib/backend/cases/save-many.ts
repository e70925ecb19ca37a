import type { Updateable, UpdateQueryBuilder, UpdateResult } from 'kysely';
import { countedColumns, updateTotals } from '../case-lists/totals';
import type { Db } from '../platform/database/database';
import { inBatches } from '../platform/database/expressions';
import type { Tables } from '../platform/database/tables';

type Chosen = UpdateQueryBuilder<Tables, 'cases', 'cases', UpdateResult>;
type People = 'lead_id' | 'branch_id' | 'assignee_id' | 'assignee_branch_id';

/** Changes whom many cases are with, and keeps the totals in step. The caller holds the lock `team`. */
export async function saveManyCases(tx: Db, chosen: Chosen, people: Pick<Updateable<Tables['cases']>, People>) {
  // Raising the version locks the rows on every engine, and turns away a change that read one of them earlier.
  const removed = await chosen
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .returning([...countedColumns, 'id', 'status'])
    .execute();
  const added = [];
  for (const batch of inBatches(removed.map(({ id }) => id))) {
    added.push(
      ...(await tx.updateTable('cases').set(people).where('id', 'in', batch).returning(countedColumns).execute()),
    );
  }
  await updateTotals(tx, { removed, added });
  return removed;
}
