import { ApiError } from '@/lib/contract/errors';
import { done, type StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { openCase } from './access';
import type { StoredCase } from './tables';

/** Runs a change to one case for whoever sees it, or only for those who handle it: HQ and the assignee's side. */
export async function changeCase(
  context: StaffContext,
  id: number,
  who: 'viewer' | 'handler',
  change: (tx: Db, stored: StoredCase) => Promise<void>,
) {
  await context.transact([`case:${id}`], async (tx) => {
    const { stored, rights } = await openCase(tx, context.caller, id);
    if (who === 'handler' && !rights.edit_money) {
      throw new ApiError('forbidden', 'Only HQ or the assignee can record banks and fees');
    }
    await change(tx, stored);
  });
  return done;
}
