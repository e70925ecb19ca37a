import { expect, test } from 'vitest';
import { seededChance } from './admin/demo/chance';
import { openFirm } from './testing/firm';
import { openOffice, valuesOf } from './testing/office';

const STEPS = 150;

// The rules are written out again here, so that the product is not its own judge.
const STAYING = ['appeal', 'proceed_to_next_bank', 'pending_for_additional_documents'];
const WITH_BANKS = [
  ...STAYING,
  'documents_submitted',
  'processing_under_bank',
  'loan_rejected',
  'review_for_next_bank',
  'loan_approved',
];
const SIGNED = ['loan_agreement_signed', 'loan_disbursed', 'in_process_of_fees_collection', 'fees_collected'];

const acceptedIn = ({ desk }) => desk.submissions.filter(({ offer_answer }) => offer_answer === 'accepted');

function statusesThatFit({ record: { status }, desk: before }, after) {
  const { submissions } = after.desk;
  const some = (outcome, answer = null) =>
    submissions.some((one) => one.outcome === outcome && one.offer_answer === answer);
  if (!WITH_BANKS.includes(status)) return [status];
  if (submissions.length === 0) return ['documents_submitted'];
  if (some('approved', 'accepted')) return ['loan_approved'];
  if (some('pending') || some('approved', 'undecided')) {
    if (STAYING.includes(status)) return [status];
    const isNew = submissions.length > before.submissions.length;
    return [status === 'review_for_next_bank' && isNew ? 'proceed_to_next_bank' : 'processing_under_bank'];
  }
  if (!some('rejected')) return ['review_for_next_bank'];
  return some('approved', 'declined') ? ['loan_rejected', 'review_for_next_bank'] : ['loan_rejected'];
}

/** Whatever a write replaced or removed, it was meant to, and its sender had seen. */
function expectNothingLost(write, before, after) {
  const [was, is] = [valuesOf(before), valuesOf(after)];
  for (const name of Object.keys(was).filter((one) => was[one] !== is[one])) {
    expect(name, 'a value that this write has no business with').toMatch(write.changes ?? /^$/);
    // These follow from what the write names, and take nothing away that someone entered.
    const follows = name === 'status' ? write.isBankNews : name === 'collected' && write.key.includes('{payment}');
    if (!follows) expect(write.seen[name], `${name} as its sender saw it`).toEqual(was[name]);
  }
  for (const [name, value] of Object.entries(write.sets ?? {})) expect(is[name], name).toBe(value);
}

function expectBanksAgree(write, before, after) {
  const [[earlier], [offer, second]] = [acceptedIn(before), acceptedIn(after)];
  const { status, approved_loan_amount: amount } = after.record;
  expect(second).toBeUndefined();
  if (offer && WITH_BANKS.includes(status)) expect(status).toBe('loan_approved');
  if (write.body?.undo) return;
  const isChanged = JSON.stringify(before.desk.submissions) !== JSON.stringify(after.desk.submissions);
  if (write.isBankNews && isChanged) expect(statusesThatFit(before, after)).toContain(status);
  if (earlier && SIGNED.includes(status)) expect(offer?.id).toBe(earlier.id);
  if (offer?.offer_amount && offer.id !== earlier?.id) expect(amount).toBe(offer.offer_amount);
  if (earlier && !offer && before.record.approved_loan_amount === earlier.offer_amount) expect(amount).toBe('0.00');
}

function expectMoneyAgrees(write, before, after, overview) {
  const { collected, payments, written_off } = after.desk.fees;
  const standing = payments.filter(({ is_reversed }) => !is_reversed);
  expect(standing.reduce((sum, { amount }) => sum + Number(amount), 0)).toBe(Number(collected));
  expect(Number(collected)).toBeGreaterThanOrEqual(0);
  if (write.body?.undo)
    expect(payments, 'an undo names the payment that it reverses').toHaveLength(before.desk.fees.payments.length);
  if (!write.key.endsWith('write-off'))
    expect(Number(written_off)).toBeLessThanOrEqual(Number(before.desk.fees.written_off));
  const { status, approved_loan_amount } = after.record;
  expect(overview).toMatchObject({
    total_fee_collected: collected,
    total_approved_loan_amount: ['loan_approved', ...SIGNED].includes(status) ? approved_loan_amount : '0.00',
  });
}

test.each([1, 2, 3, 4, 5, 6])(
  'with old copies and lost answers, nothing saved is lost and the figures agree (seed %i)',
  async (seed) => {
    const firm = await openFirm({ rateLimits: false });
    const chance = seededChance(seed);
    const { look, nextWrite } = await openOffice(firm, chance);
    const unanswered = [];
    const outcomes = { saved: 0, stale: 0, repeated: 0 };

    let before = await look();
    for (let step = 0; step < STEPS; step++) {
      const isRepeat = unanswered.length > 0 && chance.oneIn(6);
      const write = isRepeat ? unanswered.shift() : await nextWrite();
      const { status, answer } = await write.send();
      const after = await look();
      try {
        expect(status).toBeLessThan(isRepeat && write.body ? 201 : 500);
        if (isRepeat || status !== 200) expect(after).toEqual(before);
        else {
          expectNothingLost(write, before, after);
          expectBanksAgree(write, before, after);
          expectMoneyAgrees(write, before, after, await firm.master.overview());
          if (chance.oneIn(3)) unanswered.push(write);
        }
      } catch (error) {
        error.message = `Step ${step}, ${write.key} ${JSON.stringify(write.body)} (${status} ${answer.message}): ${error.message}`;
        throw error;
      }
      if (isRepeat) outcomes.repeated++;
      else if (status === 200) outcomes.saved++;
      else if (status === 409) outcomes.stale++;
      before = after;
    }
    expect(Math.min(...Object.values(outcomes)), JSON.stringify(outcomes)).toBeGreaterThan(3);
  },
);
