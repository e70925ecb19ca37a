import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { openSharedFirm } from '../../testing/desk';

const { portal, master, applicant, form, deskAt } = await openSharedFirm();

const terms = { net_income: '4,350', commitments: '2200', rate: '4.5', rate_type: 'flat', months: 120 };
const figures = { ...terms, gross_income: '5000', wanted_amount: '30000' };
const stated = { gross_income: 'RM 5,000', wanted_amount: 30_000.509, employer_type: 'government' };
const debts = [
  { name: 'Co-operative', instalment: '1300', is_deducted: true },
  { name: 'Card', instalment: '900', balance: '8,000', settle: true },
];

const patch = (id, body) => master.attempt('PATCH /loans/{id}/affordability', { params: { id }, body });

test("the form's three answers reach the case, the banker's PDF and the estimate", async () => {
  const { id, desk } = await deskAt('new', stated);
  expect(await master.read(id)).toMatchObject({ ...stated, gross_income: '5000.00', wanted_amount: '30000.50' });
  const { content } = await master.call('GET /loan/{id}/pdf', { params: { id } });
  const { text } = await extractText(new Uint8Array(content), { mergePages: true });
  expect(text).toMatch(/Kind of employer\sGovernment.*Gross monthly pay\sRM 5,000.00.*Amount wanted\sRM 30,000.50/s);

  await desk.estimate(terms);
  expect((await desk.read()).affordability).toMatchObject({
    ...{ gross_income: '5000.00', wanted_amount: '30000.50', employer_type: 'government' },
    estimate: { debt_service_ratio: '58.91', most_to_borrow: '33931.00', most_by_payroll: '12413.00' },
  });
});

test('they are checked, can be edited, and an old copy does not overwrite them', async () => {
  const body = await form({ gross_income: '7,50', wanted_amount: '-5', employer_type: 'army' });
  expect(Object.keys((await applicant.refused('POST /loans', { body })).errors).sort()).toEqual(
    Object.keys(stated).sort(),
  );

  const { id } = await deskAt('new', stated);
  const { version } = await master.read(id);
  await master.edit(id, { gross_income: '5,000.00', wanted_amount: '' });
  expect((await master.read(id)).comments[0].content).toBe('Changed Amount wanted.');
  await master.edit(id, { gross_income: '0.29' });
  expect((await master.edit(id, { gross_income: '6000', version })).answer.message).toBe(
    'Gross monthly pay is now RM 0.29',
  );
});

test('a stated gross pay below the net income is not taken', async () => {
  const { desk } = await deskAt('new', { ...stated, gross_income: '500' });
  await desk.estimate(terms);
  expect((await desk.read()).affordability.gross_income).toBeNull();
});

test('on gross pay, the estimate goes by the deductions', async () => {
  const { desk } = await deskAt('new');
  await desk.estimate({ ...figures, basis: 'gross' });
  expect((await desk.read()).affordability.estimate).toMatchObject({
    debt_service_ratio: '64.25',
    within_ceiling: false,
    most_to_borrow: '12413.00',
  });
});

test('the commitments are the sum of the debts, until a new total takes their place', async () => {
  const { id, desk } = await deskAt('new');
  const saved = async () => (await desk.read()).affordability;
  await desk.estimate({ ...figures, commitments: '1', debts });
  await patch(id, { months: 60, commitments: '2,200' });
  expect(await saved()).toMatchObject({
    commitments: '2200.00',
    debts: [{}, { balance: '8000.00' }],
    estimate: { cash_left: '22000.00' },
  });

  // As a program does that knows nothing of debts, and sends back all that it read.
  await desk.estimate({ ...(await saved()), commitments: '1000' });
  expect(await saved()).toMatchObject({ commitments: '1000.00', debts: [] });
  await patch(id, { debts });
  await patch(id, { debts: [] });
  expect((await saved()).commitments).toBe('0.00');
});

test("debts that a colleague has listed are not lost to an old screen's total", async () => {
  const { id, desk } = await deskAt('new');
  await desk.estimate(figures);
  const { version } = await desk.read();
  await patch(id, { debts });
  expect((await patch(id, { commitments: '100', version })).answer.message).toContain('Card RM 900.00');
  expect((await patch(id, { months: 84, version })).status).toBe(200);
});

test.each([
  ['net_income', { net_income: '5000.01' }],
  ['commitments', { commitments: '4350.01' }],
  ['debts', { debts: [{ instalment: '4000' }, { instalment: '351' }] }],
  ['gross_income', { gross_income: '', basis: 'gross' }],
  ['wanted_amount', { debts, wanted_amount: '7999' }],
  ['debts.1.balance', { debts: [debts[0], { ...debts[1], balance: '' }] }],
  ['debts.0.instalment', { debts: [{ name: 'Car' }] }],
  ['debts', { debts: Array(21).fill({ instalment: 1 }) }],
])('what cannot be is refused at %s', async (field, changes) => {
  const { desk } = await deskAt('new');
  expect(Object.keys((await desk.estimate({ ...figures, ...changes })).answer.errors)).toEqual([field]);
  expect((await desk.read()).affordability).toBeNull();
});

test('an old estimate with debts above the income still opens and can be changed', async () => {
  const { id, desk } = await deskAt('new');
  await desk.estimate(figures);
  portal.sql('update affordability set commitments_sen = 900000 where case_id = ?', id);
  expect((await patch(id, { months: 60 })).status).toBe(200);
  expect((await desk.read()).affordability.estimate.most_to_borrow).toBe('0.00');
});
