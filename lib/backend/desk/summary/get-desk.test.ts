import { expect, test } from 'vitest';
import { deskOf, openSharedFirm } from '../../testing/desk';

const { deskAt, apply, master, agent, colleague, stranger, manager } = await openSharedFirm();

const figures = { net_income: '5,000', commitments: '1200', wanted_amount: 'RM 50,000', rate: '5', months: 60 };

test('an estimate is saved on the case, and the next one replaces it', async () => {
  const { id, desk } = await deskAt('new');
  await deskOf(agent, id).estimate(figures);
  expect((await desk.read()).affordability).toMatchObject({ ceiling: 60, estimate: { instalment: '943.56' } });
  await desk.estimate({ ...figures, rate_type: 'flat', ceiling: 40 });
  expect((await desk.read()).affordability.estimate).toEqual({
    instalment: '1041.67',
    effective_rate: '9.15',
    debt_service_ratio: '44.83',
    within_ceiling: false,
    most_to_borrow: '38400.00',
  });
});

test.each(
  Object.entries({
    net_income: ['', '0', '-1', '100000000'],
    commitments: ['7,50'],
    wanted_amount: ['0', '1e5'],
    rate: ['', '-1', '50.01', '4,88', '4.888', 'NaN'],
    rate_type: ['fixed'],
    months: ['', 0, 121, 1.5],
    ceiling: [0, 101],
  }),
)('an impossible %s is named', async (field, values) => {
  const { desk } = await deskAt('new');
  for (const value of values) {
    expect(Object.keys((await desk.estimate({ ...figures, [field]: value })).answer.errors), value).toEqual([field]);
  }
  expect((await desk.read()).affordability).toBeNull();
});

test('earlier cases are those before this one that the viewer may see', async () => {
  const ids = [];
  for (const lead of [stranger, colleague, agent, agent, agent]) {
    ids.push(await apply({ customer_id_card_no: '770707-07-7071', referral: lead.referral_code }));
  }
  const seenBy = async (user) => (await deskOf(user, ids[3]).read()).earlier_cases.map(({ id }) => id);
  expect(await seenBy(master)).toEqual([ids[2], ids[1], ids[0]]);
  expect(await seenBy(manager)).toEqual([ids[2], ids[1]]);
  expect(await seenBy(agent)).toEqual([ids[2]]);
});
