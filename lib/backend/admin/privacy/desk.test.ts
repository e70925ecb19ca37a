import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { deskOf, openSharedFirm } from '../../testing/desk';

const { deskAt, master, portal } = await openSharedFirm();

test("what staff wrote at the desk is in the customer's zip, and goes with an erasure while the sums stay", async () => {
  const { id, desk } = await deskAt('documents_submitted');
  const params = { id };
  await desk.submit({ bank: 'CIMB', reference: 'private-1' });
  await master.move(id, 'loan_rejected', { comment: 'private-2' });
  await desk.estimate({ net_income: '4321.09', wanted_amount: '50000', rate: '5', months: 60 });
  await desk.agree('3000');
  await desk.pay('500', { reference: 'private-3' });
  await deskOf(master, id).writeOff('private-4');
  await desk.followUp('2026-06-20', 'private-5');

  const zip = await JSZip.loadAsync((await master.call('GET /loans/{id}/export-customer', { params })).content);
  const exported = (await Promise.all(zip.file(/\.json$/).map((file) => file.async('text')))).join();
  for (const text of [1, 2, 3, 4, 5].map((n) => `private-${n}`)) expect(exported).toContain(text);
  expect(exported).toMatch(/4321\.?09/);

  await master.call('POST /loans/{id}/erase-customer', { params });
  const tables = ['cases', 'case_events', 'bank_submissions', 'affordability', 'fee_payments'];
  expect(JSON.stringify(tables.map((table) => portal.sql(`select * from ${table}`)))).not.toMatch(/private|432109/);
  expect(await desk.read()).toMatchObject({
    submissions: [{ bank: 'CIMB', outcome: 'rejected' }],
    fees: { collected: '500.00', written_off: '2500.00' },
    follow_up: null,
  });
  expect((await desk.followUp('2026-06-20')).status).toBe(409);
});

test('the payments export is in the access trail', async () => {
  await master.call('GET /payments/toExcel');
  expect(portal.sql("select user_id, detail from access_trail where action = 'exported'")).toContainEqual({
    user_id: master.id,
    detail: 'Payments',
  });
});
