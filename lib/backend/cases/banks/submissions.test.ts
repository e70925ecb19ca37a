import { expect, test } from 'vitest';
import { deskLimits } from '@/lib/domain/desk/forms';
import { deskOf, openSharedFirm } from '../../testing/desk';

const { deskAt, master, agent } = await openSharedFirm();

const rejected = { outcome: 'rejected', reason: 'Too many commitments' };
const accepted = (offer_amount) => ({ outcome: 'approved', offer_amount, offer_answer: 'accepted' });

async function atBanks(...banks) {
  const { id, desk } = await deskAt('documents_submitted');
  for (const bank of banks) expect((await desk.submit({ bank })).status).toBe(200);
  return { id, desk, submissions: (await desk.read()).submissions };
}

const statusOf = async (id) => (await master.read(id)).status;

test("one bank's rejection leaves the status while another is open, and the last one moves it", async () => {
  const { id, desk, submissions } = await atBanks('CIMB', 'RHB');
  await desk.replace(submissions[0], rejected);
  expect(await statusOf(id)).toBe('processing_under_bank');
  expect((await agent.all('GET /notifications'))[0].data.message).toBe('Priya Nair: Rejected by CIMB.');
  await desk.replace(submissions[1], rejected);
  const { status, comments } = await master.read(id);
  expect([status, comments[0].content]).toEqual(['loan_rejected', 'Rejected by RHB.\nToo many commitments']);
});

test('an offer keeps the case open, and only once accepted fills the approved amount', async () => {
  const { id, desk, submissions } = await atBanks('CIMB', 'RHB');
  const terms = { offer_rate: '5%', offer_rate_type: 'flat', offer_months: '60' };
  await desk.replace(submissions[0], { outcome: 'approved', offer_amount: 'RM 50,000', ...terms });
  await desk.replace(submissions[1], rejected);
  expect(await master.read(id)).toMatchObject({ status: 'processing_under_bank', approved_loan_amount: '0.00' });
  const [offer] = (await desk.read()).submissions;
  expect(offer).toMatchObject({ offer_instalment: '1041.67', offer_effective_rate: '9.15', decided_on: '2026-06-15' });

  const before = Number((await master.overview()).total_approved_loan_amount);
  await desk.replace(offer, { offer_answer: 'accepted' });
  expect(await master.read(id)).toMatchObject({ status: 'loan_approved', approved_loan_amount: '50000.00' });
  expect(Number((await master.overview()).total_approved_loan_amount)).toBe(before + 50_000);
});

test('accepting a second offer takes the place of the first', async () => {
  const { id, desk, submissions } = await atBanks('CIMB', 'RHB');
  await desk.replace(submissions[0], accepted('40000'));
  await desk.replace(submissions[1], accepted('45000'));
  expect((await desk.read()).submissions.map(({ offer_answer }) => offer_answer)).toEqual(['declined', 'accepted']);
  expect((await master.read(id)).approved_loan_amount).toBe('45000.00');
});

test.each([
  ['documents_submitted', 'processing_under_bank'],
  ['review_for_next_bank', 'proceed_to_next_bank'],
  ['agreement_signed', 'agreement_signed'],
  ['customer_cancelled', 'customer_cancelled'],
])('a submission at %s leaves the case at %s', async (from, to) => {
  const { id, desk } = await deskAt(from);
  expect((await desk.submit({ bank: 'Koperasi Tentera' })).status).toBe(200);
  expect(await statusOf(id)).toBe(to);
});

test('saving a submission as it is logs nothing, and a mistaken one can be removed from its own case only', async () => {
  const { id, desk, submissions } = await atBanks('CIMB');
  const logged = (await master.read(id)).comments;
  await desk.replace(submissions[0], {});
  expect((await master.read(id)).comments).toEqual(logged);

  const other = await deskAt('new');
  expect((await deskOf(master, other.id).remove(submissions[0])).status).toBe(404);
  await desk.remove(submissions[0]);
  expect((await desk.read()).submissions).toEqual([]);
  expect((await master.read(id)).comments[0].content).toBe('Removed the submission to CIMB.');
});

test.each([
  ['bank', { bank: ' ' }],
  ['bank', { bank: ' cimb ' }],
  ['bank', { bank: 'x'.repeat(81) }],
  ['amount_asked', { amount_asked: '7,50' }],
  ['amount_asked', { amount_asked: '0' }],
  ['submitted_on', { submitted_on: '2026-06-16' }],
  ['submitted_on', { submitted_on: '2026-02-30' }],
  ['outcome', { outcome: 'constructor' }],
  ['reason', { outcome: 'rejected' }],
  ['decided_on', { ...rejected, submitted_on: '2026-06-10', decided_on: '2026-06-09' }],
  ['offer_amount', { outcome: 'approved' }],
  ['offer_rate', { ...accepted('1'), offer_rate: '50.01' }],
  ['offer_months', { ...accepted('1'), offer_months: 121 }],
])('%s is refused in %o', async (field, body) => {
  const { desk, submissions } = await atBanks('CIMB');
  expect(Object.keys((await desk.submit({ bank: 'RHB', ...body })).answer.errors)).toEqual([field]);
  expect((await desk.read()).submissions).toEqual(submissions);
});

test('past the limit a submission is refused, and the others can still be changed', async () => {
  const { desk, submissions } = await atBanks(...Array.from({ length: deskLimits.submissions }, (_, n) => `Bank ${n}`));
  expect((await desk.submit({ bank: 'RHB' })).answer.errors.bank).toEqual(['A case can have at most 50 submissions']);
  expect((await desk.replace(submissions[0], rejected)).status).toBe(200);
});
