import type { CalendarDate } from '@/lib/domain/calendar';
import { approvedGroups } from '@/lib/domain/status-groups';
import { milestones, type Status, statuses } from '@/lib/domain/statuses';
import { dateOfDay } from '../../cases/core/days';
import { monthAndDayOf } from '../../cases/core/periods';
import type { People } from '../../cases/core/tables';
import type { TalliedCase, Tally } from '../../cases/core/tallies';
import type { Db } from '../../platform/database/database';

interface Step {
  kind: string;
  status: Status;
  move: string | null;
  created_at: number;
}

/** An import says how far a case had come, and not when. */
const UNKNOWN = 0;

/** When a case first reached each milestone, up to the furthest. An undo directly follows the step that it takes back. */
function arrivalsOf({ created_at }: TalliedCase, log: Step[]): number[] {
  const steps = log.filter((_, index) => log[index + 1]?.move !== 'undo');
  const arrivals = steps.length > 0 ? [created_at] : [];
  for (const step of steps) {
    const reached = milestones.findIndex(({ id }) => id === statuses[step.status].milestone);
    const at = step.kind === 'import' ? UNKNOWN : step.created_at;
    for (let index = 1; index <= reached; index++) arrivals[index] = Math.min(arrivals[index] ?? at, at);
  }
  return arrivals;
}

function funnelAmounts(arrivals: number[]): Tally['amounts'] {
  const amounts: Tally['amounts'] = {};
  for (const [index, arrival] of arrivals.entries()) {
    const id = milestones[index]?.id;
    amounts[`${id}_cases`] = 1;
    // A stage that was skipped took no time, and is no part of the mean.
    const stay = (arrivals[index + 1] ?? arrival) - arrival;
    if (arrival !== UNKNOWN && stay > 0) Object.assign(amounts, { [`${id}_stays`]: 1, [`${id}_stay_ms`]: stay });
  }
  return amounts;
}

/** For the month and the day. With a bank it counts in the banks' totals. */
function talliesOn(date: CalendarDate, people: People, amounts: Tally['amounts'], bank?: string): Tally[] {
  const { lead_id, branch_id, assignee_id, assignee_branch_id } = people;
  return monthAndDayOf(date).map((period) => {
    const key = {
      period,
      lead_id,
      branch_id,
      assignee_id: assignee_id ?? 0,
      assignee_branch_id: assignee_branch_id ?? 0,
    };
    return bank === undefined
      ? { table: 'report_totals', key, amounts }
      : { table: 'bank_totals', key: { ...key, bank }, amounts };
  });
}

async function byCase<Row extends { case_id: number }>(query: { execute(): Promise<Row[]> }) {
  const rows = new Map<number, Row[]>();
  for (const row of await query.execute()) rows.get(row.case_id)?.push(row) ?? rows.set(row.case_id, [row]);
  return (id: number) => rows.get(id) ?? [];
}

export async function tallyReports(cases: TalliedCase[], tx: Db): Promise<Tally[]> {
  const ids = cases.map(({ id }) => id);
  const logOf = await byCase(
    tx
      .selectFrom('case_events')
      .select(['case_id', 'kind', 'status', 'move', 'created_at'])
      .where('case_id', 'in', ids)
      .orderBy('case_id')
      .orderBy('id'),
  );
  const submissionsOf = await byCase(
    tx.selectFrom('bank_submissions').select(['case_id', 'bank', 'outcome']).where('case_id', 'in', ids),
  );
  const paymentsOf = await byCase(
    tx
      .selectFrom('fee_payments')
      .select(['case_id', 'amount_sen', 'paid_on', 'lead_id', 'branch_id', 'assignee_id', 'assignee_branch_id'])
      .where('case_id', 'in', ids),
  );

  return cases.flatMap((counted) => {
    const { id, status_group, approved_sen } = counted;
    const submitted = dateOfDay(counted.submitted_day);
    const approval = approvedGroups.includes(status_group) && { approved: 1, approved_sen };
    return [
      talliesOn(submitted, counted, { cases: 1, ...approval, ...funnelAmounts(arrivalsOf(counted, logOf(id))) }),
      ...submissionsOf(id).map(({ bank, outcome }) => {
        const decided = { approved: Number(outcome === 'approved'), rejected: Number(outcome === 'rejected') };
        return talliesOn(submitted, counted, { submissions: 1, ...decided }, bank);
      }),
      ...paymentsOf(id).flatMap((payment) => [
        talliesOn(submitted, payment, { fees: 1, fee_sen: payment.amount_sen }),
        talliesOn(payment.paid_on, payment, { payments: 1, paid_sen: payment.amount_sen }),
      ]),
    ].flat();
  });
}
