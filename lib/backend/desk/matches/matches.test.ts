import { expect, test } from 'vitest';
import { trackedCase } from '../../testing/applicant';
import { deskOf } from '../../testing/desk';
import { openFirm } from '../../testing/firm';
import { saveProspect } from '../../testing/prospects';

const figures = {
  gross_income: 5000,
  net_income: 4350,
  commitments: 2200,
  wanted_amount: 30_000,
  rate: 9,
  months: 120,
};

async function withLenders() {
  const firm = await openFirm();
  const add = (name, rules) =>
    firm.assistant.call('POST /lenders', { body: { name, rate: 4.5, rate_type: 'flat', ceiling: 60, ...rules } });
  await add('By payroll', { basis: 'gross' });
  await add('On net', { basis: 'net', max_age: 60 });
  await add('Closed down', { rate: 1, is_retired: true });
  const matchesOf = async (id) => (await firm.agent.call('GET /loans/{id}/lenders', { params: { id } })).data;
  return { ...firm, add, matchesOf };
}

test('each lender says what it lends, best first, and one without rules says so', async () => {
  const { agent, apply, matchesOf } = await withLenders();
  const id = await apply();
  expect((await matchesOf(id))[0]).toMatchObject({ fits: null, stopped_by: 'no_estimate', most_to_borrow: null });
  await deskOf(agent, id).estimate(figures);
  const [best, second, ...others] = await matchesOf(id);
  expect(best).toMatchObject({
    name: 'On net',
    fits: true,
    most_to_borrow: '33931.00',
    instalment: '362.50',
    cash_left: '30000.00',
    reason: null,
  });
  expect(second).toMatchObject({ name: 'By payroll', fits: false, most_to_borrow: '12413.00', stopped_by: 'ceiling' });
  expect(new Set(others.map(({ stopped_by }) => stopped_by))).toEqual(new Set(['no_rules']));
});

test("the age is the IC's", async () => {
  const { agent, apply, matchesOf } = await withLenders();
  const id = await apply({ customer_id_card_no: '750615-10-1234' });
  await deskOf(agent, id).estimate(figures);
  expect((await matchesOf(id))[1]).toMatchObject({ name: 'On net', stopped_by: 'max_age', most_to_borrow: '0.00' });
});

test("the approval rate is the whole firm's, and breaks a tie", async () => {
  const { master, stranger, apply, add, matchesOf } = await withLenders();
  await add('Willing');
  const answers = [
    ['Willing', 'approved'],
    ['Willing', 'approved'],
    ['willing', 'rejected'],
    ['Willing', 'withdrawn'],
    ['On net', 'rejected'],
  ];
  const other = deskOf(master, await apply({ referral: stranger.referral_code }));
  for (const [bank, outcome] of answers) await other.submit({ bank, outcome, offer_amount: 1000, reason: 'No' });
  const id = await apply();
  await deskOf(master, id).estimate(figures);
  await deskOf(master, id).submit({ bank: 'Willing' });
  expect((await matchesOf(id)).slice(0, 3)).toMatchObject([
    { name: 'Willing', approval_percent: 66.7, approved: 2, rejected: 1, outcome: 'pending' },
    { name: 'On net', approval_percent: 0, outcome: null },
    { approval_percent: null },
  ]);
});

test('a prospect gets the same sum, which goes on to their case and is never shown to them', async () => {
  const firm = await withLenders();
  const { agent, applicant, matchesOf } = firm;
  const prospect = await saveProspect(agent);
  expect((await prospect.estimate({ ...figures, age: 17 })).answer.errors).toHaveProperty('age');
  await prospect.estimate({ ...figures, age: 41 });
  const { data, notice } = await agent.call('GET /prospects/{id}/lenders', { params: prospect.params });
  expect([data[0].most_to_borrow, notice]).toEqual(['33931.00', expect.stringContaining('not an offer')]);

  const prefill = await applicant.call('GET /prospect-links/{token}', { params: { token: prospect.token } });
  const { id, follow } = await trackedCase(firm, prospect.applying);
  expect(await matchesOf(id)).toEqual(data);
  expect(JSON.stringify([prefill, await follow()])).not.toMatch(/33931|On net|30000\./);
});

test('what a prospect then says in the form replaces what they had told the agent, unless it cannot be true', async () => {
  const { agent, apply } = await openFirm();
  const prospect = await saveProspect(agent);
  await prospect.estimate({ ...figures, employer_type: 'government' });
  const id = await apply({
    ...prospect.applying,
    employer_type: 'self_employed',
    wanted_amount: 10_000,
    gross_income: 500,
  });
  expect((await deskOf(agent, id).read()).affordability).toMatchObject({
    employer_type: 'self_employed',
    wanted_amount: '10000.00',
    gross_income: '5000.00',
  });
});
