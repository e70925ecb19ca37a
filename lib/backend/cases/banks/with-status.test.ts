import { expect, test } from 'vitest';
import { openSharedFirm } from '../../testing/desk';
import { MINUTE } from '../../testing/portal';

const { deskAt, portal, processor, agent } = await openSharedFirm();
const comment = 'Because';

async function sentTo(bank, ...others) {
  const { id, desk } = await deskAt('documents_submitted');
  await processor.move(id, 'processing_under_bank', { bank, amount_asked: '60,000', reference: 'PL-1' });
  for (const other of others) await desk.submit({ bank: other });
  const submissions = async () => (await desk.read()).submissions;
  const outcomes = async () => (await submissions()).map(({ outcome, offer_answer }) => offer_answer ?? outcome);
  return { id, desk, submissions, outcomes };
}

test('the bank that is named with a status becomes a submission, under the same log entry', async () => {
  const { id, submissions } = await sentTo('cimb');
  expect(await submissions()).toMatchObject([{ bank: 'CIMB', reference: 'PL-1', submitted_on: '2026-06-15' }]);
  const [entry] = (await processor.read(id)).comments;
  expect([entry.kind, entry.content]).toEqual(['status', 'Submitted to CIMB for RM 60,000.00.']);
});

test('a rejection at one bank and an approval at another', async () => {
  const { id, submissions } = await sentTo('CIMB', 'RHB');
  const [first, second] = await submissions();
  await processor.move(id, 'loan_rejected', { submission_id: first.id, comment });
  expect((await processor.read(id)).status).toBe('processing_under_bank');
  expect((await processor.move(id, 'loan_approved', { submission_id: first.id })).status).toBe(409);

  const offer = { approved_loan_amount: '50000', offer_rate: '5', offer_months: 60 };
  await processor.move(id, 'loan_approved', { submission_id: second.id, ...offer });
  expect(await processor.read(id)).toMatchObject({ status: 'loan_approved', approved_loan_amount: '50000.00' });
  expect(await submissions()).toMatchObject([
    { outcome: 'rejected', reason: comment },
    { offer_answer: 'accepted', offer_amount: '50000.00', offer_instalment: '943.56' },
  ]);
});

test('a call that names no bank answers the only open submission, and guesses nothing among several', async () => {
  for (const [banks, expected] of [
    [['CIMB'], ['rejected']],
    [
      ['CIMB', 'RHB'],
      ['pending', 'pending'],
    ],
  ]) {
    const { id, outcomes } = await sentTo(...banks);
    await processor.move(id, 'loan_rejected', { comment });
    expect([(await processor.read(id)).status, await outcomes()]).toEqual(['loan_rejected', expected]);
  }
});

test.each([
  ['loan_approved', { approved_loan_amount: '50000', offer_rate: '5' }, 'accepted'],
  ['loan_rejected', { comment }, 'rejected'],
  ['customer_cancelled', { comment }, 'withdrawn'],
])('undoing %s puts back the submission, the amount and the days in the status', async (status, more, outcome) => {
  const { id, submissions, outcomes } = await sentTo('CIMB');
  const [before, { status_since }] = [await submissions(), await processor.read(id)];
  portal.wait(MINUTE);
  await processor.move(id, status, more);
  expect(await outcomes()).toEqual([outcome]);
  await processor.move(id, 'processing_under_bank', { undo: true });
  expect(await submissions()).toEqual(before);
  expect(await processor.read(id)).toMatchObject({ status_since, approved_loan_amount: '0.00' });
});

test('undoing the move to a bank removes its submission', async () => {
  const { id, submissions } = await sentTo('CIMB');
  await processor.move(id, 'documents_submitted', { undo: true });
  expect(await submissions()).toEqual([]);
});

test('paying out closes what is still open, and looking for another bank gives the offer up', async () => {
  for (const [status, expected] of [
    ['loan_disbursed', ['accepted', 'withdrawn']],
    ['review_for_next_bank', ['declined', 'pending']],
  ]) {
    const { id, submissions, outcomes } = await sentTo('CIMB', 'RHB');
    await processor.move(id, 'loan_approved', { submission_id: (await submissions())[0].id });
    await processor.move(id, 'loan_agreement_signed');
    await processor.move(id, status);
    expect(await outcomes()).toEqual(expected);
  }
});

test('bad bank details refuse the whole move', async () => {
  const { id } = await deskAt('documents_submitted');
  for (const [field, body] of Object.entries({ bank: { reference: 'PL-1' }, amount_asked: { amount_asked: '-5' } })) {
    expect((await processor.move(id, 'processing_under_bank', body)).answer.errors).toHaveProperty(field);
  }
  expect((await processor.read(id)).status).toBe('documents_submitted');
});

test('a bank that is named with any other status is ignored', async () => {
  const { id, desk } = await deskAt('pending_for_documents');
  expect((await agent.move(id, 'documents_submitted', { bank: 'CIMB' })).status).toBe(200);
  expect((await desk.read()).submissions).toEqual([]);
});
