import { isHq } from '@/lib/domain/roles';
import { packChanges } from '../cases/changes';
import { byCaller } from '../cases/record-event';
import { saveManyCases } from '../cases/save-many';
import type { StaffContext } from '../platform/context';
import type { Db } from '../platform/database/database';
import { inBatches } from '../platform/database/expressions';
import { type Colleague, requireColleague } from './colleagues';
import { openGroups } from './workload';

interface Leaver {
  id: number;
  name: string;
}

/** Gives each case with the name of whoever has it now, which is null when it went back to HQ. */
async function moveOpenCases({ caller }: StaffContext, tx: Db, leaver: Leaver, successor: Colleague) {
  const open = tx.updateTable('cases').where('status_group', 'in', openGroups);
  // Only HQ moves cases from branch to branch.
  const branch_id = isHq(caller.role) ? successor.branch_id : undefined;
  const led = await saveManyCases(tx, open.where('lead_id', '=', leaver.id), { lead_id: successor.id, branch_id });
  const assignee = successor.is_processing ? successor : undefined;
  const assigned = await saveManyCases(tx, open.where('assignee_id', '=', leaver.id), {
    assignee_id: assignee?.id ?? null,
    assignee_branch_id: assignee?.branch_id ?? null,
  });
  await open.where('follow_up_user_id', '=', leaver.id).set({ follow_up_user_id: successor.id }).execute();

  const moved = [
    ...assigned.map(({ id, status }) => ({ id, status, to: assignee?.name ?? null })),
    ...led.map(({ id, status }) => ({ id, status, to: successor.name })),
  ];
  return [...new Map(moved.map((one) => [one.id, one])).values()];
}

/** Belongs in the transaction that deactivates the leaver. Closed cases keep them, and so do the commissions. */
export async function handOver(context: StaffContext, tx: Db, leaver: Leaver, successorId: number): Promise<void> {
  const successor = await requireColleague(tx, context.caller, 'successor_id', successorId);
  await tx.updateTable('referral_codes').set({ holder_id: successor.id }).where('holder_id', '=', leaver.id).execute();
  await tx.updateTable('drafts').set({ lead_id: successor.id }).where('lead_id', '=', leaver.id).execute();

  const moved = await moveOpenCases(context, tx, leaver, successor);
  const received = moved.filter(({ to }) => to !== null);
  for (const batch of inBatches(moved)) {
    const events = batch.map(({ id, status, to }) => ({
      case_id: id,
      kind: 'hand_over' as const,
      status,
      changes: packChanges({ details: { from: leaver.name, to, cases: received.length } }),
      ...byCaller(context),
    }));
    const logged = await tx.insertInto('case_events').values(events).returning(['id', 'case_id']).execute();
    // One notification tells of them all.
    const first = logged.find(({ case_id }) => case_id === received[0]?.id);
    if (!first || successor.id === context.caller.id) continue;
    await tx
      .insertInto('notifications')
      .values({ user_id: successor.id, event_id: first.id, reason: 'event' })
      .execute();
  }
}

/** Someone who comes back gets their own link back. The cases stay where they went. */
export async function returnReferralCode(tx: Db, userId: number): Promise<void> {
  await tx.updateTable('referral_codes').set({ holder_id: userId }).where('made_for_id', '=', userId).execute();
}
