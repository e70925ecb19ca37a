import { expect, test } from 'vitest';
import { deskOf, openSharedFirm } from '../../testing/desk';

const { deskAt, master, processor } = await openSharedFirm();

async function owing(amount) {
  const { id, desk } = await deskAt('loan_disbursed');
  await desk.agree(amount);
  return { id, desk, hq: deskOf(master, id), fees: async () => (await desk.read()).fees };
}

test('the fee collected is the sum of the payments, however it was changed', async () => {
  const { id, desk, fees } = await owing('3,000');
  const total = async () => Number((await master.overview()).total_fee_collected);
  const before = await total();
  await desk.pay('1000.50', { paid_on: '2026-05-31', reference: 'TT-1' });
  await desk.pay('200');
  await desk.reverse((await fees()).payments[1]);
  await processor.edit(id, { fee_collected: '900' });
  await processor.move(id, 'fees_collected', { fee_collected: '2500' });

  const { payments, ...account } = await fees();
  expect(account).toEqual({ agreed: '3000.00', collected: '2500.00', written_off: '0.00', balance: '500.00' });
  expect(payments).toMatchObject([
    { amount: '1000.50', paid_on: '2026-05-31', reference: 'TT-1', recorded_by: 'Priya Nair' },
    { amount: '200.00', is_reversed: true },
    { amount: '-100.50' },
    { amount: '1600.00', paid_on: '2026-06-15' },
  ]);
  expect([(await master.read(id)).fee_collected, await total()]).toEqual(['2500.00', before + 2500]);
});

test('an edit that began before a payment cannot wipe it out', async () => {
  const { id, desk } = await owing('3000');
  const stale = await master.read(id);
  await desk.pay('500');
  expect((await master.edit(id, { version: stale.version, fee_collected: stale.fee_collected })).status).toBe(409);
});

test('a payment that is sent twice at once counts once, and is cancelled once', async () => {
  const { desk, fees } = await owing('3000');
  const twice = async (call) => (await Promise.all([call(), call()])).map(({ status }) => status).sort();
  expect(await twice(() => desk.pay('500', { collected: '0.00' }))).toEqual([200, 409]);
  const [payment] = (await fees()).payments;
  await desk.pay('700');
  expect(await twice(() => desk.reverse(payment))).toEqual([200, 409]);
  expect((await fees()).collected).toBe('700.00');
});

test.each([
  ['amount', '0', {}],
  ['amount', '-5', {}],
  ['amount', '1e5', {}],
  ['amount', '3000.01', {}],
  ['paid_on', '5', { paid_on: '2026-06-16' }],
  ['paid_on', '5', { paid_on: '2016-06-15' }],
  ['reference', '5', { reference: 'x'.repeat(81) }],
])('%s is refused in a payment of %s with %o', async (field, amount, more) => {
  const { desk, fees } = await owing('3000');
  expect(Object.keys((await desk.pay(amount, more)).answer.errors)).toEqual([field]);
  expect((await fees()).payments).toEqual([]);
});

test('with no agreed fee, payments stop at the largest amount', async () => {
  const { desk } = await deskAt('loan_disbursed');
  expect((await desk.pay('99,999,999.99')).status).toBe(200);
  expect((await desk.pay('0.01')).answer.errors).toHaveProperty('amount');
});

test('HQ writes a balance off, a late payment makes that smaller, and it can be taken back', async () => {
  const { id, desk, hq, fees } = await owing('3000');
  await desk.pay('1000');
  expect((await desk.writeOff('Moved abroad')).status).toBe(403);
  expect((await hq.writeOff(' ')).answer.errors).toHaveProperty('reason');
  await hq.writeOff('Moved abroad');
  expect((await master.read(id)).comments[0].content).toBe('Wrote off RM 2,000.00 of the fee.\nMoved abroad');
  expect((await hq.writeOff('Again')).status).toBe(409);

  await desk.pay('500');
  expect(await fees()).toMatchObject({ collected: '1500.00', written_off: '1500.00', balance: '0.00' });
  await desk.agree('3200');
  expect(await fees()).toMatchObject({ written_off: '1500.00', balance: '200.00' });
  await hq.takeWriteOffBack();
  expect(await fees()).toMatchObject({ written_off: '0.00', balance: '1700.00' });
});

test('a status from an old screen leaves a payment alone, and a total typed there is refused', async () => {
  const { id, hq, fees } = await owing('3000');
  const { version } = await processor.read(id);
  await hq.pay('2500');
  const refusal = await processor.move(id, 'fees_collected', { version, fee_collected: '500' });
  expect([refusal.status, refusal.answer.message]).toEqual([409, 'The fee collected has meanwhile become RM 2,500.00']);
  expect((await processor.move(id, 'fees_collected', { version })).status).toBe(200);
  expect((await fees()).payments).toMatchObject([{ amount: '2500.00' }]);
});

test('a payment that Undo took back cannot be cancelled as well', async () => {
  const { id, desk, fees } = await owing('3000');
  await processor.move(id, 'fees_collected', { fee_collected: '1000' });
  await processor.move(id, 'loan_disbursed', { undo: true });
  await desk.pay('2000');
  const { payments } = await fees();
  expect(payments).toMatchObject([{ amount: '1000.00', is_reversed: true }, { amount: '2000.00' }]);
  expect((await desk.reverse(payments[0])).status).toBe(409);
  expect((await fees()).collected).toBe('2000.00');
});

test('nor can one that a correction took back', async () => {
  const { id, desk, fees } = await owing('3000');
  await desk.pay('1000');
  await processor.edit(id, { fee_collected: '0' });
  await desk.pay('2000');
  const [first, , last] = (await fees()).payments;
  expect([first.is_taken_back, last.is_taken_back]).toEqual([true, undefined]);
  expect((await desk.reverse(first)).answer.message).toMatch(/^A correction has since taken back/);
  expect((await desk.reverse(last)).status).toBe(200);
});

test('a lower total marks the latest payments as taken back, whichever day they were paid on', async () => {
  const { id, desk, fees } = await owing('3000');
  await desk.pay('1000');
  await desk.pay('500');
  await desk.pay('200', { paid_on: '2026-05-31' });
  await processor.edit(id, { fee_collected: '1400' });
  const takenBack = (await fees()).payments.filter(({ is_taken_back }) => is_taken_back);
  expect(takenBack.map(({ amount }) => amount)).toEqual(['200.00', '500.00']);
});

test.each([
  ['cancelling it', (desk, _id, payment) => desk.reverse(payment)],
  ['correcting the total', (_desk, id) => processor.edit(id, { fee_collected: '0' })],
])('taking a late payment back by %s leaves the write-off as small as it was', async (_how, takeBack) => {
  const { id, desk, hq, fees } = await owing('3000');
  await hq.writeOff('Moved abroad');
  await desk.pay('1000');
  await takeBack(desk, id, (await fees()).payments[0]);
  expect(await fees()).toMatchObject({ collected: '0.00', written_off: '2000.00', balance: '1000.00' });
});

test.each([
  ['a payment', (id, more) => deskOf(processor, id).pay('30000', more), 422],
  ['a status', (id, more) => processor.move(id, 'fees_collected', { fee_collected: '30000', ...more }), 200],
  ['an edit', (id, more) => processor.edit(id, { fee_collected: '30000', ...more }), 200],
])('%s above the agreed fee is booked only once that is confirmed', async (_what, book, unasked) => {
  const { id, fees } = await owing('3000');
  expect((await book(id, { above_agreed_fee: false })).answer.problem).toBe('above_agreed_fee');
  expect((await fees()).collected).toBe('0.00');
  await book(id, { above_agreed_fee: true });
  expect((await fees()).balance).toBe('-27000.00');
  expect((await book((await owing('3000')).id)).status).toBe(unasked);
});
