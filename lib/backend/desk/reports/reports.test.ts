import { expect, test } from 'vitest';
import { statuses } from '@/lib/domain/statuses';
import { uploaded } from '../../admin/import/testing/in-browser';
import { openFirm, PASSWORD } from '../../testing/firm';
import { DAY, openPortal } from '../../testing/portal';
import { expectReportsAsRecounted, readRows, stageOf } from './testing/recount';

const reportsOf = async (user, query) => (await user.call('GET /reports', { query })).data;

test('each report equals a plain recount of the demo, for every role and filter', async () => {
  const portal = await openPortal();
  await portal.backend.seedDemo({ cases: 400, password: PASSWORD });
  const rows = readRows(portal);
  expect(rows.submissions.length).toBeGreaterThan(100);
  const prospects = portal.sql('select prospects.*, branch_id from prospects join users on users.id = lead_id');
  expect(prospects.length).toBeGreaterThan(40);
  const agent = await portal.logIn('agent@demo.test', PASSWORD);
  const period = { date_from: '2025-11-10', date_to: '2026-03-20' };

  for (const who of ['master', 'assistant', 'manager', 'agent', 'agent2']) {
    const user = await portal.logIn(`${who}@demo.test`, PASSWORD);
    for (const [branch, assignee, dates] of [[], [agent.branch.id, undefined, period], [undefined, agent.id, period]]) {
      const sources = await expectReportsAsRecounted(rows, user, { branch_id: branch, user_id: assignee, ...dates });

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

test("an imported case counts in the funnel's stages, and in their days only by the steps that follow", async () => {
  const firm = await openFirm();
  const { portal, master } = firm;
  const book = 'Nama,No. KP,Ejen,Status,Tarikh\nDevi A/P Raman,900101-14-5678,Siti Aminah,Loan Approved,03/04/2025';
  await (await uploaded(firm, book)).confirm();
  portal.wait(2 * DAY);
  await master.move(1, 'loan_disbursed', { comment: 'Paid out', approved_loan_amount: '20,000' });
  portal.wait(3 * DAY);
  await master.move(1, 'fees_collected', { comment: 'Paid', fee_collected: '900' });

  const { funnel } = await reportsOf(master);
  expect(funnel.map(({ cases }) => cases)).toEqual([1, 1, 1, 1, 1, 1, 1]);
  expect(funnel.map(({ days }) => days)).toEqual([null, null, null, null, null, 3, null]);
});
