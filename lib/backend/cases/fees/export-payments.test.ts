import excel from 'exceljs';
import { expect, test } from 'vitest';
import { deskOf } from '../../testing/desk';
import { openFirm } from '../../testing/firm';
import { openPortal } from '../../testing/portal';

async function exported(user, query) {
  const { content } = await user.call('GET /payments/toExcel', { query });
  const { worksheets } = await new excel.Workbook().xlsx.load(content);
  const rowsOf = (sheet) => sheet.getRows(1, sheet.rowCount).map((row) => row.values.slice(1));
  const [payments, byLead, byBranch] = worksheets.map((sheet) => rowsOf(sheet).slice(1));
  return { payments, byLead, byBranch };
}

/** The ninth column of Payments, and the last of the totals. */
const amountOf = (row) => row[8] ?? row.at(-1);

test('payments add up by month, lead and branch, within the filters and the sight of the caller', async () => {
  const { master, otherManager, agent, colleague, stranger, apply } = await openFirm();
  for (const [lead, amount, paid_on] of [
    [agent, '0.10', '2026-05-31'],
    [agent, '0.20', '2026-05-31'],
    [colleague, '300', '2026-05-01'],
    [agent, '40', '2026-06-01'],
    [stranger, '5', '2026-06-02'],
  ]) {
    const id = await apply({ referral: lead.referral_code, customer_name: '=1+1' });
    await deskOf(master, id).pay(amount, { paid_on, reference: '007' });
  }

  const { payments, byLead, byBranch } = await exported(master);
  expect(payments[0]).toEqual([
    '2026-05',
    new Date('2026-05-01'),
    'Ipoh',
    'Daniel Wong',
    undefined,
    3,
    '=1+1',
    '007',
    300,
    3,
  ]);
  expect(byLead).toEqual([
    ['2026-05', 'Ipoh', 'Daniel Wong', 300],
    ['2026-05', 'Ipoh', 'Siti Aminah', 0.3],
    ['2026-06', 'Ipoh', 'Siti Aminah', 40],
    ['2026-06', 'Melaka', 'Zul Hakim', 5],
  ]);
  expect(byBranch.map((row) => row.join())).toEqual(['2026-05,Ipoh,300.3', '2026-06,Ipoh,40', '2026-06,Melaka,5']);

  const amounts = async (user, query) => (await exported(user, query)).payments.map(amountOf);
  expect(await amounts(master, { date_from: '2026-05-31', date_to: '2026-06-01' })).toEqual([0.1, 0.2, 40]);
  expect(await amounts(master, { lead: colleague.id })).toEqual([300]);
  expect(await amounts(master, { branch: stranger.branch.id })).toEqual([5]);
  expect(await amounts(otherManager)).toEqual([5]);
  expect(await amounts(otherManager, { branch: agent.branch.id })).toEqual([]);
});

test('over several batches, it holds every payment once and equals the dashboard', async () => {
  const portal = await openPortal();
  await portal.backend.seedDemo({ cases: 1500, password: 'demo password' });
  const master = await portal.logIn('master@demo.test', 'demo password');
  const sheets = await exported(master);
  const [{ count }] = portal.sql('select count(*) as count from fee_payments');
  expect(count).toBeGreaterThan(400);
  expect(sheets.payments).toHaveLength(count);
  const { total_fee_collected } = await master.overview();
  for (const rows of Object.values(sheets)) {
    expect(rows.reduce((sum, row) => sum + amountOf(row), 0).toFixed(2)).toBe(total_fee_collected);
  }
});

test('a cancelled payment and its negative twin name each other', async () => {
  const { master, apply } = await openFirm();
  const desk = deskOf(master, await apply());
  for (const reference of ['TT-1', 'TT-2']) await desk.pay('500', { reference });
  const [first, second] = (await desk.read()).fees.payments;
  await desk.reverse(first);
  expect((await exported(master)).payments.map((row) => row.slice(7))).toEqual([
    ['TT-1', 500, first.id],
    ['TT-2', 500, second.id],
    ['TT-1', -500, second.id + 1, first.id],
  ]);
});

test('a hand-over leaves past months as they were, in the export and in the reports', async () => {
  const { master, manager, otherManager, agent, processor, stranger, caseAt } = await openFirm();
  const id = await caseAt('loan_disbursed');
  const desk = deskOf(master, id);
  await desk.pay('1000', { paid_on: '2026-05-10' });
  await desk.pay('70', { paid_on: '2026-05-11' });
  await master.editUser(agent, { status: 'inactive', successor_id: stranger.id });
  await master.editUser(processor, { status: 'inactive', successor_id: master.id });
  await desk.pay('200');
  await desk.reverse((await desk.read()).fees.payments[1]);

  const { payments, byLead } = await exported(master);
  expect(payments.map((row) => row[4])).toEqual(['Priya Nair', 'Priya Nair', 'Priya Nair', 'Rahman Yusof']);
  expect(byLead).toEqual([
    ['2026-05', 'Ipoh', 'Siti Aminah', 1000],
    ['2026-06', 'Melaka', 'Zul Hakim', 200],
  ]);
  expect((await exported(otherManager)).byBranch).toEqual([['2026-06', 'Melaka', 200]]);
  const former = await exported(manager);
  expect(former.byBranch).toEqual([['2026-05', 'Ipoh', 1000]]);
  expect(former.payments[0][6], 'the client of a case that has left').toBeUndefined();

  const reports = async (query) => (await master.call('GET /reports', { query })).data;
  expect((await reports()).agents).toMatchObject([
    { name: 'Siti Aminah', cases: 0, fees: '1000.00' },
    { name: 'Zul Hakim', cases: 1, fees: '200.00' },
  ]);
  expect((await reports({ branch_id: agent.branch.id })).months).toEqual([
    { month: '2026-05', cases: 0, fees: '1000.00' },
  ]);
});
