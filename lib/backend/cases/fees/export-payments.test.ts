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
  ]);
  expect(byLead).toEqual([
    ['2026-05', 'Ipoh', 'Daniel Wong', 300],
    ['2026-05', 'Ipoh', 'Siti Aminah', 0.3],
    ['2026-06', 'Ipoh', 'Siti Aminah', 40],
    ['2026-06', 'Melaka', 'Zul Hakim', 5],
  ]);
  expect(byBranch.map((row) => row.join())).toEqual(['2026-05,Ipoh,300.3', '2026-06,Ipoh,40', '2026-06,Melaka,5']);

  const amounts = async (user, query) => (await exported(user, query)).payments.map((row) => row.at(-1));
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
    expect(rows.reduce((sum, row) => sum + row.at(-1), 0).toFixed(2)).toBe(total_fee_collected);
  }
});
