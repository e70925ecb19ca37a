import { expect, test } from 'vitest';
import { milestones, statuses } from '@/lib/domain/statuses';
import { openFirm, PASSWORD } from '../../testing/firm';
import { DAY, openPortal } from '../../testing/portal';

const reportsOf = async (user, query) => (await user.call('GET /reports', { query })).data;
const sumOf = (rows, value) => rows.reduce((sum, row) => sum + value(row), 0);
const ringgit = (sen) => (sen / 100).toFixed(2);
const stageOf = (status) => milestones.findIndex((stage) => stage.id === statuses[status].milestone);
const dayOf = (instant) => new Date(instant + 8 * 3_600_000).toISOString().slice(0, 10);

/** Every report, counted row by row from the cases that the lists show. */
function recount({ cases, events, payments, submissions }, { inScope, inPeriod }, from = '0', to = '9') {
  const counted = cases.filter(({ id }) => inPeriod.has(id));
  const paid = payments.filter(({ case_id, paid_on }) => inScope.has(case_id) && paid_on >= from && paid_on <= to);
  const months = [
    ...new Set(
      [...counted.map((one) => dayOf(one.created_at)), ...paid.map((one) => one.paid_on)].map((day) => day.slice(0, 7)),
    ),
  ];
  const arrivals = counted.map(({ id, created_at }) =>
    milestones.map((_, stage) =>
      stage === 0
        ? created_at
        : events.find((event) => event.case_id === id && stageOf(event.status) >= stage)?.created_at,
    ),
  );
  const sent = submissions.filter(({ case_id }) => inPeriod.has(case_id));
  const isApproved = ({ status }) => stageOf(status) >= 4;

  return {
    months: months.sort().map((month) => ({
      month,
      cases: counted.filter((one) => dayOf(one.created_at).startsWith(month)).length,
      fees: ringgit(sumOf(paid, (one) => (one.paid_on.startsWith(month) ? one.amount_sen : 0))),
    })),
    funnel: milestones.map(({ id }, stage) => {
      const stays = arrivals.map((times) => times[stage + 1] - times[stage]).filter((stay) => stay > 0);
      const days = stays.length ? Math.round((10 * sumOf(stays, Number)) / stays.length / DAY) / 10 : null;
      return { stage: id, cases: arrivals.filter((times) => times[stage]).length, days };
    }),
    banks: [...new Set(sent.map(({ bank }) => bank))].sort().map((bank) => {
      const own = sent.filter((one) => one.bank === bank);
      const [approved, rejected] = ['approved', 'rejected'].map(
        (is) => own.filter(({ outcome }) => outcome === is).length,
      );
      const approval_percent = approved + rejected ? Math.round((1000 * approved) / (approved + rejected)) / 10 : null;
      return { bank, submissions: own.length, approved, rejected, approval_percent };
    }),
    agents: [...new Set(counted.map(({ lead_id }) => lead_id))]
      .map((id) => {
        const led = counted.filter(({ lead_id }) => lead_id === id);
        const approved = led.filter(isApproved);
        const approved_amount = ringgit(sumOf(approved, (one) => one.approved_sen));
        const fees = ringgit(sumOf(led, (one) => one.fee_sen));
        return { id, name: expect.any(String), cases: led.length, approved: approved.length, approved_amount, fees };
      })
      .sort((a, b) => b.fees - a.fees || b.cases - a.cases || a.id - b.id),
  };
}

test('each report equals a plain recount of the demo, for every role and filter', async () => {
  const portal = await openPortal();
  await portal.backend.seedDemo({ cases: 400, password: PASSWORD });
  const tables = { cases: 'cases', events: 'case_events', payments: 'fee_payments', submissions: 'bank_submissions' };
  const rows = {};
  for (const [name, table] of Object.entries(tables))
    rows[name] = await portal.sql(`select * from ${table} order by id`);
  expect(rows.submissions.length).toBeGreaterThan(100);
  const prospects = portal.sql('select prospects.*, branch_id from prospects join users on users.id = lead_id');
  expect(prospects.length).toBeGreaterThan(40);
  const agent = await portal.logIn('agent@demo.test', PASSWORD);
  const period = { date_from: '2025-11-10', date_to: '2026-03-20' };

  for (const who of ['master', 'assistant', 'manager', 'agent', 'agent2']) {
    const user = await portal.logIn(`${who}@demo.test`, PASSWORD);
    const listed = async (query) =>
      new Set((await user.all(who.startsWith('agent') ? 'GET /my-cases' : 'GET /loans', query)).map(({ id }) => id));
    for (const [branch, assignee, dates] of [[], [agent.branch.id, undefined, period], [undefined, agent.id, period]]) {
      const seen = {
        inScope: await listed({ branch, assignee }),
        inPeriod: await listed({ branch, assignee, ...dates }),
      };
      const expected = recount(rows, seen, dates?.date_from, dates?.date_to);
      const { months, banks, sources, ...others } = await reportsOf(user, {
        branch_id: branch,
        user_id: assignee,
        ...dates,
      });
      expect({
        months: months.filter(({ cases, fees }) => cases > 0 || fees !== '0.00'),
        banks: banks.toSorted((a, b) => (a.bank < b.bank ? -1 : 1)),
        ...others,
      }).toEqual(expected);

      const [role] = user.roles;
      const saved = prospects.filter(
        ({ lead_id, branch_id, saved_on }) =>
          (role !== 'agent' || lead_id === user.id) &&
          (role !== 'manager' || branch_id === user.branch.id) &&
          (branch ?? branch_id) === branch_id &&
          (assignee ?? lead_id) === lead_id &&
          (!dates || (saved_on >= dates.date_from && saved_on <= dates.date_to)),
      );
      const counts = [...new Set(saved.map(({ source }) => source))].map((source) => {
        const own = saved.filter((row) => row.source === source);
        const applied = own.filter(({ case_id }) => case_id).length;
        return [source, own.length, applied, own.filter(({ lost_reason }) => lost_reason).length];
      });
      expect(sources.map((row) => [row.source, row.prospects, row.applied, row.lost]).sort()).toEqual(counts.sort());
    }
  }
});

test('fees count in the month in which they were paid, a quiet month shows, and an undone step does not count', async () => {
  const { portal, apply } = await openFirm();
  const [paid, undone] = [await apply(), await apply()];
  portal.wait(62 * DAY);
  const master = await portal.logIn('master@teguh.test', PASSWORD);
  await master.move(paid, 'fees_collected', { comment: 'Paid', fee_collected: '1,200.50' });
  await master.move(undone, 'submitted');
  await master.move(undone, 'new');

  const { months, funnel } = await reportsOf(master);
  expect(months).toEqual([
    { month: '2026-06', cases: 2, fees: '0.00' },
    { month: '2026-07', cases: 0, fees: '0.00' },
    { month: '2026-08', cases: 0, fees: '1200.50' },
  ]);
  expect(funnel.slice(0, 2)).toEqual([
    { stage: 'applied', cases: 2, days: 62 },
    { stage: 'with_hq', cases: 1, days: null },
  ]);
  expect((await reportsOf(master, { date_from: '2026-08-01' })).months).toEqual([months[2]]);
});

test('every status but the cancelled ones has one stage of the funnel', () => {
  const inPipeline = Object.keys(statuses).filter((status) => statuses[status].group !== 'cancelled');
  expect(Object.keys(statuses).filter((status) => stageOf(status) >= 0)).toEqual(inPipeline);
});
