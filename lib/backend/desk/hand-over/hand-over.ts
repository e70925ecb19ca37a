import { isHq } from '@/lib/domain/roles';
import { openGroups } from '@/lib/domain/status-groups';
import { packChanges } from '../../cases/core/changes';
import { defineEvents } from '../../cases/core/events';
import { notifyUsers } from '../../cases/core/notify';
import { saveManyCases } from '../../cases/core/save';
import type { UserEdited } from '../../firm/team/users/update';
import type { StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import { type Colleague, requireColleague } from './colleagues';

export const handOverEvents = defineEvents({
  lead: {
    logged: ({ from, to }) => `Changed the lead from ${from} to ${to}.`,
    news: (actor, { to }) => `${actor} made ${to} the lead`,
  },
  hand_over: {
    logged: ({ from, to }) => `Handed the case over from ${from} to ${to ?? 'HQ, to be assigned anew'}.`,
    news: (actor, { from, cases }) =>
      `${actor} handed you ${cases === 1 ? 'an open case' : `${cases} open cases`} of ${from}`,
  },
});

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

/** Closed cases keep them, and so do the commissions. */
export async function handOver(
  context: StaffContext,
  tx: Db,
  { user: leaver, successorId }: UserEdited,
): Promise<void> {
  if (!successorId) return;
  const successor = await requireColleague(tx, context.caller, 'successor_id', successorId);
  await tx.updateTable('referral_codes').set({ holder_id: successor.id }).where('holder_id', '=', leaver.id).execute();
  await tx.updateTable('drafts').set({ lead_id: successor.id }).where('lead_id', '=', leaver.id).execute();

  const moved = await moveOpenCases(context, tx, leaver, successor);
  const received = moved.filter(({ to }) => to !== null);
  for (const batch of inBatches(moved)) {
    const events = batch.map(({ id, status, to }) => ({
      case_id: id,
      kind: handOverEvents.hand_over.kind,
      status,
      changes: packChanges({ details: { from: leaver.name, to, cases: received.length } }),
      user_id: context.caller.id,
      created_at: context.now(),
    }));
    const logged = await tx.insertInto('case_events').values(events).returning(['id', 'case_id']).execute();
    // One notification tells of them all.
    const first = logged.find(({ case_id }) => case_id === received[0]?.id);
    if (first && successor.id !== context.caller.id) await notifyUsers(context, tx, first.id, [successor.id]);
  }
}
