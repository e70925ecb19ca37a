import { expect } from 'vitest';
import { milestones, statuses } from '@/lib/domain/statuses';
import { isWith, sees } from '../../../testing/busy-firm';
import { DAY } from '../../../testing/portal';

const sumOf = (rows, value) => rows.reduce((sum, row) => sum + value(row), 0);
const ringgit = (sen) => (sen / 100).toFixed(2);
const dayOf = (row) => new Date(row.submitted_day * DAY).toISOString().slice(0, 10);

export const stageOf = (status) => milestones.findIndex((stage) => stage.id === statuses[status].milestone);

export function readRows(portal) {
  const read = (table) => portal.sql(`select * from ${table} order by id`);
  return {
    cases: read('cases'),
    events: read('case_events'),
    payments: read('fee_payments'),
    submissions: read('bank_submissions'),
  };
}

function recountFunnel(counted, events) {
  const arrivals = counted.map(({ id, created_at }) => {
    const log = events.filter(({ case_id }) => case_id === id);
    const standing = log.filter((_, index) => log[index + 1]?.move !== 'undo');
    return milestones.map((_, stage) =>
      stage === 0 ? { created_at } : standing.find(({ status }) => stageOf(status) >= stage),
    );
  });
  const timeOf = (step) => (step?.kind === 'import' ? undefined : step?.created_at);
  return milestones.map(({ id }, stage) => {
    const stays = arrivals.map((steps) => timeOf(steps[stage + 1]) - timeOf(steps[stage])).filter((stay) => stay > 0);
    const days = stays.length ? Math.round((10 * sumOf(stays, Number)) / stays.length / DAY) / 10 : null;
    return { stage: id, cases: arrivals.filter((steps) => steps[stage]).length, days };
  });
}

/** Every report but the sources, counted row by row. */
function recount({ cases, events, payments, submissions }, viewer, query) {
  const { branch_id, user_id, date_from = '0', date_to = '9' } = query;
  const inScope = (row) =>
    sees(viewer, row) && (!branch_id || row.branch_id === branch_id) && (!user_id || isWith(row, user_id));
  const inPeriod = (day) => day >= date_from && day <= date_to;
  const submitted = new Set(cases.filter((one) => inPeriod(dayOf(one))).map(({ id }) => id));
  const counted = cases.filter((one) => submitted.has(one.id) && inScope(one));
  const paid = payments.filter((one) => inPeriod(one.paid_on) && inScope(one));
  const earned = payments.filter((one) => submitted.has(one.case_id) && inScope(one));
  const sent = submissions.filter(({ case_id }) => counted.some(({ id }) => id === case_id));
  const months = [...counted.map(dayOf), ...paid.map(({ paid_on }) => paid_on)].map((day) => day.slice(0, 7));

  return {
    months: [...new Set(months)].sort().map((month) => ({
      month,
      cases: counted.filter((one) => dayOf(one).startsWith(month)).length,
      fees: ringgit(sumOf(paid, (one) => (one.paid_on.startsWith(month) ? one.amount_sen : 0))),
    })),
    funnel: recountFunnel(counted, events),
    banks: [...new Set(sent.map(({ bank }) => bank))].sort().map((bank) => {
      const own = sent.filter((one) => one.bank === bank);
      const [approved, rejected] = ['approved', 'rejected'].map(
        (is) => own.filter(({ outcome }) => outcome === is).length,
      );
      const approval_percent = approved + rejected ? Math.round((1000 * approved) / (approved + rejected)) / 10 : null;
      return { bank, submissions: own.length, approved, rejected, approval_percent };
    }),
    agents: [...new Set([...counted, ...earned].map(({ lead_id }) => lead_id))]
      .map((id) => {
        const led = counted.filter(({ lead_id }) => lead_id === id);
        const approved = led.filter(({ status }) => stageOf(status) >= 4);
        const approved_amount = ringgit(sumOf(approved, (one) => one.approved_sen));
        const fees = ringgit(sumOf(earned, (one) => (one.lead_id === id ? one.amount_sen : 0)));
        return { id, name: expect.any(String), cases: led.length, approved: approved.length, approved_amount, fees };
      })
      .sort((a, b) => b.fees - a.fees || b.cases - a.cases || a.id - b.id),
  };
}

/** Gives the sources, which it does not judge. */
export async function expectReportsAsRecounted(rows, viewer, query, label = '') {
  const { months, banks, sources, ...others } = (await viewer.call('GET /reports', { query })).data;
  const expected = recount(rows, viewer, query);
  const isQuiet = ({ month, cases, fees }, index) =>
    cases === 0 &&
    fees === '0.00' &&
    index > 0 &&
    index < months.length - 1 &&
    !expected.months.some((filled) => filled.month === month);
  expect(
    {
      months: months.filter((month, index) => !isQuiet(month, index)),
      banks: banks.toSorted((a, b) => (a.bank < b.bank ? -1 : 1)),
      ...others,
    },
    `${label} ${viewer.email} ${JSON.stringify(query)}`,
  ).toEqual(expected);
  return sources;
}
