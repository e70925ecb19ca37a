import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { disbursedCase, invoicedCase } from '../../testing/billing';
import { openFirm } from '../../testing/firm';
import { textOf } from '../../testing/poppler';

async function firmWithRates() {
  const firm = await openFirm();
  const { master, manager } = firm;
  const setRates = (body, person) =>
    person
      ? master.attempt('PATCH /commission-rates/users/{id}', { params: { id: person.id }, body })
      : master.attempt('PATCH /commission-rates', { body });
  const nameManager = (manager_id) =>
    master.attempt('PUT /commission-rates/branches/{id}', { params: { id: manager.branch.id }, body: { manager_id } });
  const early = await disbursedCase(firm);
  await early.books.pay('400');
  await setRates({ lead: '30', assignee: '10', manager: '2.5' });
  await nameManager(manager.id);
  const yearOf = async (person) => (await person.call('GET /commissions/{id}', { params: { id: person.id } })).data;
  const monthsOf = async (person) =>
    Object.fromEntries((await yearOf(person)).months.map(({ month, total }) => [month, total]));
  const markPaid = (person, month, body = {}) =>
    master.attempt('POST /commissions/{id}/{month}/paid', { params: { id: person.id, month }, body });
  return { ...firm, early, setRates, nameManager, yearOf, monthsOf, markPaid };
}

test('each payment fixes its people and rates, on the fee without its tax', async () => {
  const firm = await firmWithRates();
  const { master, agent, colleague, processor, manager, monthsOf } = firm;
  await master.call('PATCH /billing-settings', { body: { tax_percent: '8' } });
  const { id, books } = await invoicedCase(firm);
  await books.receive('540', { paid_on: '2026-05-31' });
  await firm.setRates({ lead: '50' }, colleague);
  await firm.setRates({ assignee: '0' }, processor);
  await master.call('PATCH /loans/{id}/lead', { params: { id }, body: { user_id: colleague.id } });
  await books.receive('972');
  expect(await Promise.all([agent, colleague, processor, manager].map(monthsOf))).toEqual([
    { '2026-05': '150.00' },
    { '2026-06': '450.00' },
    { '2026-05': '50.00' },
    { '2026-05': '12.50', '2026-06': '22.50' },
  ]);

  const params = { id: agent.id, month: '2026-05' };
  expect((await agent.call('GET /commissions/{id}/{month}', { params })).data.lines).toMatchObject([
    { case_id: id, customer_name: null, part: 'lead', percent: '30.00', fee: '500.00' },
  ]);
  await master.edit(id, { fee_collected: '400' });
  expect([await monthsOf(agent), await monthsOf(colleague)]).toEqual([
    { '2026-05': '150.00', '2026-06': '-30.00' },
    { '2026-06': '0.00' },
  ]);
});

test('payments from before the rates, and imported ones, earn nothing and take nothing back', async () => {
  const { early, master, agent, portal, monthsOf, yearOf } = await firmWithRates();
  const file = join(portal.settings.dataDir, '..', 'old.csv');
  await writeFile(file, 'Nama,No. KP,Tarikh,Status,Fee collected\nAli,770707077707,03/04/2026,Fees Collected,900\n');
  await portal.backend.importCases(file, { agent: agent.email });
  expect((await master.overview()).total_fee_collected).toBe('1300.00');
  expect((await yearOf(agent)).expected).toBe('300.00');
  await early.books.reverse((await early.books.read()).fees.payments[0]);
  expect(await monthsOf(agent)).toEqual({});
});

test('a paid month never changes, and what comes later lands in the next', async () => {
  const firm = await firmWithRates();
  const { agent, processor, monthsOf, markPaid } = firm;
  const { id, books } = await disbursedCase(firm);
  await books.pay('1000', { paid_on: '2026-05-10' });
  expect((await markPaid(agent, '2026-05', { total: '290.00' })).answer.message).toMatch(/become RM 300\.00/);
  expect((await markPaid(agent, '2026-05', { total: '300.00' })).status).toBe(200);
  expect((await markPaid(agent, '2026-05')).status).toBe(409);
  const pdf = async () =>
    textOf(
      (await agent.call('GET /commissions/{id}/{month}/pdf', { params: { id: agent.id, month: '2026-05' } })).content,
    );
  const paid = await pdf();
  expect(paid).toMatch(new RegExp(`Siti Aminah.*Paid on 15 Jun 2026.*#${id} Lead RM 1,000.00 30% RM 300.00`));

  await books.reverse((await books.read()).fees.payments[0]);
  expect([await monthsOf(agent), await monthsOf(processor)]).toEqual([
    { '2026-05': '300.00', '2026-06': '-300.00' },
    { '2026-05': '0.00' },
  ]);
  await markPaid(agent, '2026-06');
  await books.pay('100', { paid_on: '2026-05-10' });
  expect(await firm.yearOf(agent)).toMatchObject({
    total: '30.00',
    paid: '0.00',
    unpaid: '30.00',
    months: [{ month: '2026-07' }, {}, {}],
  });
  expect((await markPaid(agent, '2026-07')).answer.message).toBe('Jul 2026 has not begun yet');
  expect(await pdf()).toBe(paid);
});

test("everyone sees their own, a manager their branch's, and HQ all", async () => {
  const firm = await firmWithRates();
  await firm.setRates({ lead: '1' }, firm.master);
  await (await disbursedCase(firm)).books.pay('1000');
  await (await disbursedCase(firm, undefined, { referral: firm.master.referral_code })).books.pay('1000');
  const seenBy = async (name) =>
    (await firm[name].call('GET /commissions')).data.people.map((person) => person.name.split(' ')[0]);
  expect(await Promise.all(['assistant', 'manager', 'hqManager', 'agent', 'otherManager'].map(seenBy))).toEqual([
    ['Priya', 'Rahman', 'Siti', 'Tan'],
    ['Siti', 'Tan'],
    ['Priya'],
    ['Siti'],
    [],
  ]);
});

test('shares above 100% and a manager from elsewhere are refused, and one who has left earns no more', async () => {
  const firm = await firmWithRates();
  const { master, agent, manager, setRates } = firm;
  expect((await setRates({ lead: '87.5' }, agent)).status).toBe(200);
  expect((await setRates({ assignee: '10.01' })).answer.errors.assignee[0]).toMatch(
    /100\.01%.*cannot be more than 100%/,
  );
  expect((await setRates({ lead: '101' }, agent)).status).toBe(422);
  expect((await master.call('GET /commission-rates')).data.defaults.assignee).toBe('10.00');
  for (const other of [firm.otherManager, agent])
    expect((await firm.nameManager(other.id)).answer.message).toMatch(/active manager of Ipoh/);

  await master.editUser(manager, { status: 'inactive' });
  await (await disbursedCase(firm)).books.pay('1000');
  expect((await master.call('GET /commissions')).data.people.map(({ total }) => total)).toEqual(['100.00', '875.00']);
});

test('what is unpaid in another year is told beside this one', async () => {
  const firm = await firmWithRates();
  const { books } = await disbursedCase(firm);
  await books.pay('1000', { paid_on: '2025-12-10' });
  await firm.markPaid(firm.agent, '2025-12');
  await books.reverse((await books.read()).fees.payments[0]);
  const { people } = (await firm.agent.call('GET /commissions', { query: { year: 2025 } })).data;
  expect(people).toMatchObject([{ total: '300.00', unpaid: '0.00', unpaid_in_other_years: '-300.00' }]);
});
