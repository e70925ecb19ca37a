import type { Updateable, UpdateQueryBuilder, UpdateResult } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { type StaffContext, today } from '../../platform/context';
import type { Db, Tables } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import type { StoredCase } from './tables';
import { countedColumns, updateTotals } from './totals';

/** Changes a case, and keeps its version, its payments and the totals in step. */
export async function saveCase(
  context: StaffContext,
  tx: Db,
  before: StoredCase,
  columns: Updateable<Tables['cases']>,
  payment: Pick<Updateable<Tables['fee_payments']>, 'paid_on' | 'reference' | 'reverses_id'> = {},
): Promise<StoredCase> {
  const after = await tx
    .updateTable('cases')
    .set({ ...columns, version: before.version + 1 })
    .where('id', '=', before.id)
    .where('version', '=', before.version)
    .returningAll()
    .executeTakeFirstOrThrow(() => new ApiError('conflict', 'The case was handed over just now. Please try again.'));
  if (after.fee_sen !== before.fee_sen) {
    await tx
      .insertInto('fee_payments')
      .values({
        case_id: after.id,
        amount_sen: after.fee_sen - before.fee_sen,
        paid_on: today(context),
        user_id: context.caller.id,
        created_at: context.now(),
        ...payment,
      })
      .execute();
  }
  await updateTotals(tx, { removed: [before], added: [after] });
  return after;
}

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
