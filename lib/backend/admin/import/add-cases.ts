import type { CalendarDate } from '@/lib/domain/calendar';
import { storeReceivable } from '../../applicant/billing/receivables';
import { columnsOf } from '../../cases/core/application';
import type { Actor } from '../../cases/core/change/actor';
import { addCases } from '../../cases/core/change/add-cases';
import { markRepeats } from '../../cases/core/repeat-clients';
import { selectAssignees } from '../../firm/team/users/read';
import { today } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { importEvents } from './events';
import { instantsOfDays } from './noon';
import { agreedSenOf, icOf, type NewCase, owedSenOf } from './read-case';

/** By the team as it is now, which may have changed since the file was read. */
async function peopleFor(tx: Db, cases: NewCase[]) {
  const ids = [...new Set(cases.flatMap(({ lead_id, assignee_id }) => [lead_id, assignee_id ?? lead_id]))];
  const branchesOf = (users: { id: number; branch_id: number }[]) =>
    new Map<number | undefined, number>(users.map(({ id, branch_id }) => [id, branch_id]));
  const leads = branchesOf(await tx.selectFrom('users').select(['id', 'branch_id']).where('id', 'in', ids).execute());
  const assignees = branchesOf(await selectAssignees(tx).where('users.id', 'in', ids).execute());
  return ({ lead_id, branch_id, assignee_id }: NewCase) => ({
    lead_id,
    branch_id: branch_id ?? Number(leads.get(lead_id)),
    assignee_id: (assignees.has(assignee_id) && assignee_id) || null,
    assignee_branch_id: assignees.get(assignee_id) ?? null,
  });
}

/** One that is already due stands in Today. Reminding of each would bury the staff in notifications. */
function followUpOf({ follow_up_on, follow_up_note }: NewCase, userId: number, day: CalendarDate) {
  if (!follow_up_on) return {};
  const reminder_on = follow_up_on > day ? follow_up_on : null;
  return { follow_up_on, follow_up_note: follow_up_note ?? null, follow_up_user_id: userId, reminder_on };
}

/** A debt arrives with its balance, and without an invoice, a receipt or a commission. */
async function addAgreedFees(tx: Db, cases: NewCase[]): Promise<void> {
  const idOf = ({ report }: NewCase) => Number(report.caseId);
  const fees = cases.flatMap((found) => {
    const rate_bp = found.agreed && 'rate_bp' in found.agreed ? found.agreed.rate_bp : null;
    const agreed_sen = agreedSenOf(found);
    return rate_bp || agreed_sen ? { case_id: idOf(found), agreed_sen, rate_bp, written_off_sen: 0 } : [];
  });
  if (fees.length > 0) await tx.insertInto('agreed_fees').values(fees).execute();
  const owing = cases.filter(owedSenOf).map(idOf);
  if (owing.length === 0) return;
  for (const stored of await tx.selectFrom('cases').selectAll().where('id', 'in', owing).execute()) {
    await storeReceivable(tx, stored, stored.status_since);
  }
}

async function markRepeatClients(tx: Db, cases: NewCase[]): Promise<void> {
  const repeated = await tx
    .selectFrom('cases')
    .select('customer_id_card_no')
    .where('customer_id_card_no', 'in', cases.map(icOf))
    .groupBy('customer_id_card_no')
    .having((eb) => eb(eb.fn.countAll(), '>', 1))
    .execute();
  const ics = repeated.map((row) => row.customer_id_card_no);
  if (ics.length > 0) await markRepeats(tx, ics);
}

/** Nobody is notified of them. Gives their ids. */
export async function addImportedCases(actor: Actor, tx: Db, cases: NewCase[]): Promise<number[]> {
  if (cases.length === 0) return [];
  const day = today(actor.writer);
  const instantOf = instantsOfDays(actor.writer);
  const peopleOf = await peopleFor(tx, cases);
  const rows = cases.map((found) => {
    const { application, status, date, approved_sen, fee_sen, comment, report } = found;
    const people = peopleOf(found);
    const details = { row: report.row, status };
    return {
      columns: {
        ...columnsOf(application),
        ...{ status, approved_sen, fee_sen, created_at: instantOf(date) },
        ...people,
        ...followUpOf(found, people.assignee_id ?? people.lead_id, day),
      },
      day: date ?? day,
      entries: [{ kind: importEvents.import.kind, comment: comment || null, details, isQuiet: true }],
    };
  });
  const ids = await addCases(actor, tx, rows);
  for (const [index, { report }] of cases.entries()) report.caseId = ids[index];
  await markRepeatClients(tx, cases);
  await addAgreedFees(tx, cases);
  return ids;
}
