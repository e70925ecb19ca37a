import { expect, test } from 'vitest';
import { deskOf, openSharedFirm } from '../../testing/desk';

const { deskAt, master, processor } = await openSharedFirm();

const comment = 'Because';
const rejected = { outcome: 'rejected', reason: comment };
const withdrawn = { outcome: 'withdrawn' };
const offered = (offer_amount, offer_answer = 'undecided') => ({ outcome: 'approved', offer_amount, offer_answer });
const accepted = (amount) => offered(amount, 'accepted');
const declined = offered('1000', 'declined');

async function atBanks(...banks) {
  const { id, desk } = await deskAt('documents_submitted');
  for (const bank of banks) await desk.submit({ bank });
  async function standing() {
    const { status, approved_loan_amount } = await master.read(id);
    return [status, approved_loan_amount];
  }
  return { id, desk, standing, submissions: (await desk.read()).submissions };
}

test('an offer that is accepted after a rejection approves the case, and counts on the dashboard', async () => {
  const { desk, standing, submissions } = await atBanks('Maybank');
  const total = async () => Number((await master.overview()).total_approved_loan_amount);
  const before = await total();
  await desk.edit(submissions[0], rejected);
  expect(await standing()).toEqual(['loan_rejected', '0.00']);
  await desk.submit({ bank: 'CIMB', ...accepted('45000') });
  expect([await standing(), await total()]).toEqual([['loan_approved', '45000.00'], before + 45_000]);
});

test.each([
  ['declined', { offer_answer: 'declined' }, 'review_for_next_bank'],
  ['undecided again', { offer_answer: 'undecided' }, 'processing_under_bank'],
  ['rejected', rejected, 'loan_rejected'],
  ['withdrawn', withdrawn, 'review_for_next_bank'],
  ['removed', undefined, 'documents_submitted'],
])(
  'an accepted offer that is %s takes the approval with it, and Undo brings both back',
  async (_how, changes, status) => {
    const { id, desk, standing, submissions } = await atBanks('CIMB');
    await desk.edit(submissions[0], { ...accepted('45000'), reference: 'PL-1' });
    const before = (await desk.read()).submissions;
    await (changes ? desk.edit(before[0], changes) : desk.remove(before[0]));
    expect(await standing()).toEqual([status, '0.00']);
    expect((await processor.move(id, 'loan_approved', { undo: true })).status).toBe(200);
    expect([await standing(), (await desk.read()).submissions]).toEqual([['loan_approved', '45000.00'], before]);
  },
);

test.each([
  [[rejected, declined], 'review_for_next_bank'],
  [[declined, rejected], 'loan_rejected'],
  [[rejected, withdrawn], 'loan_rejected'],
  [[withdrawn, declined], 'review_for_next_bank'],
  [[rejected, offered('1000')], 'processing_under_bank'],
])('the answers %j leave the case at %s, whichever bank was asked first', async (answers, status) => {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const { desk, standing, submissions } = await atBanks('CIMB', 'RHB');
    for (const [turn, index] of order.entries()) await desk.edit(submissions[index], answers[turn]);
    expect(await standing()).toEqual([status, '0.00']);
  }
});

test.each([
  ['appeal', 'appeal'],
  ['proceed_to_next_bank', 'proceed_to_next_bank'],
  ['pending_for_additional_documents', 'pending_for_additional_documents'],
  ['loan_rejected', 'processing_under_bank'],
])('a bank that waits takes %s to %s', async (from, to) => {
  const { id, desk } = await deskAt(from);
  await desk.submit({ bank: 'CIMB' });
  expect((await master.read(id)).status).toBe(to);
});

test('the amount follows a correction of its offer, until someone types another', async () => {
  const {
    id,
    desk,
    standing,
    submissions: [cimb, rhb],
  } = await atBanks('CIMB', 'RHB');
  await desk.edit(cimb, accepted('45000'));
  await desk.edit(cimb, { offer_amount: '46000' });
  expect(await standing()).toEqual(['loan_approved', '46000.00']);
  await processor.edit(id, { approved_loan_amount: '44000' });
  await desk.edit(cimb, { offer_amount: '47000' });
  await desk.edit(cimb, { offer_answer: 'declined' });
  expect(await standing()).toEqual(['processing_under_bank', '44000.00']);
  await desk.edit(rhb, accepted('30000'));
  expect(await standing()).toEqual(['loan_approved', '30000.00']);
});

test('once the loan agreement is signed its offer can be corrected, and goes only with the status', async () => {
  const {
    id,
    desk,
    standing,
    submissions: [cimb, rhb],
  } = await atBanks('CIMB', 'RHB');
  await desk.edit(cimb, accepted('45000'));
  await processor.move(id, 'loan_agreement_signed');
  for (const attempt of [
    () => desk.remove(cimb),
    () => desk.edit(cimb, { offer_answer: 'declined' }),
    () => desk.edit(cimb, rejected),
    () => desk.edit(rhb, accepted('1')),
  ]) {
    expect((await attempt()).answer.message).toMatch(/^The loan agreement with CIMB is signed/);
  }
  await desk.edit(cimb, { offer_amount: '45500' });
  expect(await standing()).toEqual(['loan_agreement_signed', '45500.00']);
  await processor.move(id, 'review_for_next_bank');
  expect(await standing()).toEqual(['review_for_next_bank', '0.00']);
});

test("HQ's jump back leaves the offer undecided, and a cancelled case does not return to an approval that is gone", async () => {
  const {
    id,
    desk,
    standing,
    submissions: [cimb],
  } = await atBanks('CIMB');
  await desk.edit(cimb, accepted('45000'));
  await master.move(id, 'processing_under_bank', { comment });
  expect([await standing(), (await desk.read()).submissions[0].offer_answer]).toEqual([
    ['processing_under_bank', '0.00'],
    'undecided',
  ]);

  await desk.edit(cimb, { offer_answer: 'accepted' });
  await processor.move(id, 'customer_cancelled', { comment });
  await desk.edit(cimb, { offer_answer: 'declined' });
  expect((await processor.call('GET /loans/{id}/status', { params: { id } })).data).toEqual(['review_for_next_bank']);
});

test('a reference from an old desk keeps the offer that came meanwhile, and an answer from there is refused', async () => {
  const {
    id,
    desk,
    standing,
    submissions: [maybank],
  } = await atBanks('Maybank');
  const { version } = await desk.read();
  await deskOf(master, id).edit(maybank, accepted('80000'));

  expect((await desk.edit(maybank, { reference: 'PL-7', version })).status).toBe(200);
  for (const stale of [
    desk.edit(maybank, { ...rejected, version }),
    desk.replace(maybank, { reference: 'PL-7', version }),
  ]) {
    expect((await stale).answer.message).toBe(
      'Recorded meanwhile: The client accepted the offer from Maybank for RM 80,000.00.',
    );
  }
  expect((await desk.read()).submissions).toMatchObject([{ reference: 'PL-7', offer_answer: 'accepted' }]);
  expect(await standing()).toEqual(['loan_approved', '80000.00']);

  await desk.replace(maybank, {});
  expect((await desk.read()).submissions, 'a PUT without a version replaces').toEqual([maybank]);
});

test('a reference can be added to an offer that came with a status and has no amount', async () => {
  const { id, desk, submissions } = await atBanks('CIMB');
  await processor.move(id, 'loan_approved');
  expect((await desk.edit(submissions[0], { reference: 'PL-1' })).status).toBe(200);
});

test('an offer that was accepted early approves the case once its documents are submitted', async () => {
  const { id, desk } = await deskAt('agreement_signed');
  await desk.submit({ bank: 'CIMB', ...accepted('45000') });
  expect((await master.read(id)).status).toBe('agreement_signed');
  await processor.move(id, 'documents_submitted');
  expect(await master.read(id)).toMatchObject({ status: 'loan_approved', approved_loan_amount: '45000.00' });
});
