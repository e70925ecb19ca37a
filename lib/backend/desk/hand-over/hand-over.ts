import { isOpen } from '@/lib/domain/pipeline';
import { isHq } from '@/lib/domain/roles';
import { openProspectsOf } from '../../applicant/prospects/access';
import { asSystem } from '../../cases/core/change/actor';
import { CASES_PER_STEP, caseLock, changeCases } from '../../cases/core/change/change-case';
import { findUser } from '../../firm/team/users/read';
import type { UserEdited } from '../../firm/team/users/update';
import type { Services, StaffContext } from '../../platform/context';
import type { Db, Row } from '../../platform/database/database';
import { bulkTask, queueBulkWork } from '../../platform/tasks/bulk';
import { requireColleague } from './colleagues';
import { handOverEvents } from './events';
import type { Heirs, Terms } from './heirs';
import { findHeirs, HQ, openCases } from './heirs';

interface HandOverTable extends Row, Terms {
  /** Who made it. */
  user_id: number;
  /** JSON: the heirs who have been notified. The notification of their first case tells of them all. */
  told: string;
}

declare module '../../platform/database/database' {
  interface Tables {
    /** Those that are under way. */
    hand_overs: HandOverTable;
  }
}

async function countCasesFor(tx: Db, leaverId: number, heirs: Heirs, heirId: number): Promise<number> {
  const groups = await openCases(tx)
    .select(({ fn }) => ['lead_id', 'branch_id', 'assignee_id', fn.countAll<number>().as('count')])
    .where((eb) => eb('lead_id', '=', leaverId).or('assignee_id', '=', leaverId))
    .groupBy(['lead_id', 'branch_id', 'assignee_id'])
    .execute();
  return groups.filter((group) => heirs.of(group).names.has(heirId)).reduce((sum, { count }) => sum + count, 0);
}

/** Those that the leaver leads or handles, and last those of which they are only to be reminded. */
async function nextCases(db: Db, leaverId: number): Promise<number[]> {
  const open = openCases(db).select('id').limit(CASES_PER_STEP);
  const ways = [
    open.where('lead_id', '=', leaverId),
    open.where('assignee_id', '=', leaverId),
    open.where('follow_up_on', 'is not', null).where('follow_up_user_id', '=', leaverId),
  ];
  for (const way of ways) {
    const found = await way.execute();
    if (found.length > 0) return found.map(({ id }) => id);
  }
  return [];
}

/** False once it is over: all is handed over, or the leaver has come back. */
async function moveCases(services: Services, tx: Db, id: number, caseIds: number[]): Promise<boolean> {
  const terms = await tx.selectFrom('hand_overs').selectAll().where('id', '=', id).executeTakeFirst();
  if (!terms) return false;
  const leaver = await findUser(tx, terms.leaver_id);
  if (caseIds.length === 0 || leaver.status === 'active') {
    await tx.deleteFrom('hand_overs').where('id', '=', id).execute();
    return false;
  }

  const heirs = await findHeirs(tx, terms);
  const told = new Set<number>(JSON.parse(terms.told));
  await changeCases(asSystem(services, terms.user_id), tx, caseIds, async (change) => {
    if (!isOpen(change.before.status)) return;
    const { lead, assignee, names } = heirs.of(change.before);
    if (lead) change.set({ lead_id: lead.id, branch_id: lead.branch_id });
    if (assignee !== undefined)
      change.set({ assignee_id: assignee?.id ?? null, assignee_branch_id: assignee?.branch_id ?? null });
    if (change.before.follow_up_user_id === leaver.id) change.set({ follow_up_user_id: heirs.toRemind(change.after) });
    for (const [heirId, to] of names) {
      const cases = told.has(heirId) ? null : await countCasesFor(tx, leaver.id, heirs, heirId);
      told.add(heirId);
      // Its maker knows what they chose, but not what falls to them because a successor has left.
      const isChosen = heirId === HQ || heirId === terms.successor_id;
      const onlyFor = (heirId === HQ ? heirs.hqIds : [heirId]).filter(
        (userId) => !isChosen || userId !== terms.user_id,
      );
      const isQuiet = !cases || onlyFor.length === 0;
      change.log(handOverEvents.hand_over, { details: { from: leaver.name, to, cases }, onlyFor, isQuiet });
    }
  });
  await tx
    .updateTable('hand_overs')
    .set({ told: JSON.stringify([...told]) })
    .where('id', '=', id)
    .execute();
  return true;
}

export const handOverCases = bulkTask({
  kind: 'hand_over',
  label: "Handing a leaver's cases over",
  async step(services, id) {
    const terms = await services.db
      .selectFrom('hand_overs')
      .select('leaver_id')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!terms) return false;
    const caseIds = await nextCases(services.db, terms.leaver_id);
    return services.transact(['team', ...caseIds.map(caseLock)], (tx) => moveCases(services, tx, id, caseIds));
  },
});

/** The link, the drafts and the open prospects go at once, and the open cases in batches. Closed cases and lost prospects keep their people. */
export async function beginHandOver(context: StaffContext, tx: Db, { user: leaver, successorId }: UserEdited) {
  if (!successorId) return undefined;
  const { caller } = context;
  const successor = await requireColleague(tx, caller, 'successor_id', successorId);
  await tx.updateTable('referral_codes').set({ holder_id: successor.id }).where('holder_id', '=', leaver.id).execute();
  await tx.updateTable('prospects').set({ lead_id: successor.id }).where(openProspectsOf(leaver.id)).execute();
  for (const table of ['drafts', 'sent_drafts'] as const) {
    await tx.updateTable(table).set({ lead_id: successor.id }).where('lead_id', '=', leaver.id).execute();
  }

  // What is still on its way to the leaver goes on to their successor.
  await tx
    .updateTable('hand_overs')
    .set({ successor_id: successor.id })
    .where('successor_id', '=', leaver.id)
    .execute();
  // One that is still under way gives way to this one.
  await tx.deleteFrom('hand_overs').where('leaver_id', '=', leaver.id).execute();
  const { id } = await tx
    .insertInto('hand_overs')
    .values({
      leaver_id: leaver.id,
      successor_id: successor.id,
      within_branch_id: isHq(caller.role) ? null : caller.branchId,
      user_id: caller.id,
      told: '[]',
      created_at: context.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return queueBulkWork(context, tx, handOverCases, id);
}
