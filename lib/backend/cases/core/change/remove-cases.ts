import type { Services } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import { markRepeats } from '../repeat-clients';
import { tallyCases, updateTotals } from '../tallies';

/**
 * Takes back `addCases`, as if the cases had never been. The caller holds the locks on them and on their ICs, and has
 * deleted what other features hold of them.
 */
export async function removeCases({ features }: Services, tx: Db, ids: number[]): Promise<void> {
  const removed = await tx.selectFrom('cases').selectAll().where('id', 'in', ids).execute();
  const tallied = await tallyCases(features, tx, removed);
  const events = tx.selectFrom('case_events').select('id').where('case_id', 'in', ids);
  await tx.deleteFrom('notifications').where('event_id', 'in', events).execute();
  for (const table of ['case_events', 'fee_payments', 'write_keys'] as const) {
    await tx.deleteFrom(table).where('case_id', 'in', ids).execute();
  }
  await tx.deleteFrom('cases').where('id', 'in', ids).execute();
  await markRepeats(
    tx,
    removed.map(({ customer_id_card_no }) => customer_id_card_no),
  );
  updateTotals(tx, { removed: tallied });
}
