import { followUpEvents } from '../../../desk/follow-ups/remind';
import type { Services } from '../../../platform/context';
import type { Db, Tables } from '../../../platform/database/database';
import { heldRows } from '../../privacy/held-rows';
import { importEvents } from '../events';

/** Where an import, or the reminder of its follow-up, leaves rows. A write that changed nothing leaves only its key. */
const LEFT_BY_IMPORT: string[] = [
  ...(['cases', 'case_events', 'notifications', 'write_keys'] satisfies (keyof Tables)[]),
  ...(['fee_payments', 'agreed_fees', 'receivables'] satisfies (keyof Tables)[]),
];

/** By every feature's holdings, so that a new table is never overlooked. Few have any, so it asks about many at once. */
async function withoutOtherRows(services: Services, tx: Db, caseIds: number[]): Promise<number[]> {
  if (caseIds.length === 0) return [];
  for (const { table, read } of heldRows(services, tx, { caseIds, ic: null })) {
    if (LEFT_BY_IMPORT.includes(table) || (await read()).length === 0) continue;
    if (caseIds.length === 1) return [];
    const middle = Math.ceil(caseIds.length / 2);
    const first = await withoutOtherRows(services, tx, caseIds.slice(0, middle));
    return [...first, ...(await withoutOtherRows(services, tx, caseIds.slice(middle)))];
  }
  return caseIds;
}

/** Those that nobody has changed, written on or made a link for. Looking at a case does not count. */
export async function untouchedCases(services: Services, tx: Db, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const laterEntries = tx
    .selectFrom('case_events')
    .select('case_id')
    .where('case_id', 'in', ids)
    .where('kind', 'not in', [importEvents.import.kind, followUpEvents.follow_up_due.kind]);
  const unchanged = await tx
    .selectFrom('cases')
    .select('id')
    .where('id', 'in', ids)
    .where('version', '=', 1)
    .where('id', 'not in', laterEntries)
    .execute();
  return withoutOtherRows(
    services,
    tx,
    unchanged.map(({ id }) => id),
  );
}

/** One statement tests and deletes, so that no write comes between. Gives how many went. */
export async function removeUntouchedProspects(tx: Db, ids: number[]): Promise<number> {
  if (ids.length === 0) return 0;
  const removed = await tx
    .deleteFrom('prospects')
    .where('id', 'in', ids)
    .where('name', 'is not', null)
    .where((eb) => eb.and({ version: 1, link_sent_at: null, estimate: null, case_id: null, doubtful_case_id: null }))
    .where('id', 'not in', tx.selectFrom('drafts').select('prospect_id').where('prospect_id', 'in', ids))
    .returning('id')
    .execute();
  return removed.length;
}
