import type { Updateable } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { updateTotals } from '../case-lists/totals';
import { type StaffContext, today } from '../platform/context';
import type { Db } from '../platform/database/database';
import type { Tables } from '../platform/database/tables';
import type { StoredCase } from './access';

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
