import { expect, test } from 'vitest';
import { booksOf, disbursedCase, sen, total } from '../../testing/billing';
import { openFirm, PASSWORD } from '../../testing/firm';
import { DAY, openPortal } from '../../testing/portal';

test('a fee is owed from the payout on, invoiced or not, and ages by business days', async () => {
  const firm = await openFirm();
  const { portal } = firm;
  await firm.master.call('PATCH /billing-settings', { body: { tax_percent: '8' } });
  await booksOf(firm.master, await firm.caseAt('loan_agreement_signed')).agree('999');
  // A minute before midnight in Malaysia, and a minute after.
  portal.setTime('2026-06-15T15:59:00Z');
  const first = await disbursedCase(firm);
  portal.setTime('2026-06-15T16:01:00Z');
  const second = await disbursedCase(firm, { amount: '1000.05', payer: 'lender' });
  portal.wait(DAY / 2);
  await first.books.invoice();
  await first.books.receive('540');

  async function owedOn(day, query) {
    portal.setTime(`${day}T04:00:00Z`);
    return (await portal.logIn(firm.agent.email, PASSWORD)).call('GET /owed', { query });
  }
  const { data, totals } = await owedOn('2026-07-16');
  expect(data).toMatchObject([
    { id: first.id, balance: '900.00', tax: '72.00', days: 31, paid_out_on: '2026-06-15', due_on: '2026-06-30' },
    { id: second.id, balance: '1000.05', tax: '80.00', days: 30, due_on: null, payer: 'lender' },
  ]);
  expect(totals).toMatchObject({
    cases: 2,
    balance: '1900.05',
    tax: '152.00',
    ages: { '0-30': { balance: '1000.05' }, '31-60': { balance: '900.00' } },
  });
  for (const [day, age, id] of [
    ['2026-08-15', '31-60', second.id],
    ['2026-08-15', '61-90', first.id],
    ['2026-09-14', '91-', first.id],
  ]) {
    expect((await owedOn(day, { age })).data.map((row) => row.id)).toEqual([id]);
  }
});

test("in the demo it equals a recount of each user's cases, page by page", async () => {
  const portal = await openPortal();
  await portal.backend.seedDemo({ cases: 600, password: PASSWORD });
  for (const login of ['master', 'manager', 'agent', 'priya']) {
    const user = await portal.logIn(`${login}@demo.test`, PASSWORD);
    const recount = {};
    for (const status_group of ['disbursed', 'fee_in_process', 'fees_collected']) {
      for (const { id } of await user.all(['agent', 'priya'].includes(login) ? 'GET /my-cases' : 'GET /loans', {
        status_group,
      })) {
        const { balance } = (await booksOf(user, id).read()).fees;
        if (sen(balance) > 0) recount[id] = balance;
      }
    }
    const rows = await user.all('GET /owed');
    expect(rows.length, login).toBe(Object.keys(recount).length);
    expect(Object.fromEntries(rows.map(({ id, balance }) => [id, balance])), login).toEqual(recount);
    const { totals } = await user.call('GET /owed');
    expect([sen(totals.balance), total(Object.values(totals.ages).map(({ balance }) => balance))]).toEqual(
      Array(2).fill(total(Object.values(recount))),
    );
    if (login === 'master') expect(rows.length).toBeGreaterThan(0);
  }
});

test('a case that is settled while the list is read makes it skip no other', async () => {
  const firm = await openFirm({ rateLimits: false });
  const cases = [];
  for (let count = 0; count < 21; count++) cases.push(await disbursedCase(firm));
  const { next_page_url } = await firm.master.call('GET /owed');
  await cases[19].books.receive('1400');
  const query = Object.fromEntries(new URLSearchParams(next_page_url.split('?')[1]));
  expect((await firm.master.call('GET /owed', { query })).data.map(({ id }) => id)).toEqual([cases[20].id]);
});
