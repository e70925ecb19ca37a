import { expect, test } from 'vitest';
import { seededChance } from './admin/demo/chance';
import { sen } from './testing/billing';
import { openCountingHouse } from './testing/counting-house';
import { openDump } from './testing/dump';
import { openFirm } from './testing/firm';

const STEPS = 160;

// The rules are written out again here, so that the product is not its own judge.
const PAID_OUT = ['loan_disbursed', 'in_process_of_fees_collection', 'fees_collected'];

const sum = (rows, column) => rows.reduce((total, row) => total + row[column], 0);

/** How much of each payment stands, once reversals and corrections have taken theirs. */
function standingOf(ledger) {
  const standing = new Map();
  const takenBy = new Map();
  for (const { id, amount_sen, reverses_id } of ledger) {
    if (amount_sen > 0 && !reverses_id) standing.set(id, amount_sen);
    else if (amount_sen > 0)
      for (const [from, part] of takenBy.get(reverses_id)) standing.set(from, standing.get(from) + part);
    else {
      takenBy.set(id, []);
      for (let left = -amount_sen; left > 0; ) {
        const from =
          standing.get(reverses_id) > 0 ? reverses_id : [...standing.keys()].findLast((one) => standing.get(one) > 0);
        const part = Math.min(left, standing.get(from));
        standing.set(from, standing.get(from) - part);
        takenBy.get(id).push([from, part]);
        left -= part;
      }
    }
  }
  return standing;
}

function expectCaseAgrees({ record, desk }, rows) {
  const ofCase = (table) => rows[table].filter(({ case_id }) => case_id === record.id).sort((a, b) => a.id - b.id);
  const documents = ofCase('billing_documents');
  function net(originals, column) {
    const credits = documents.filter(({ credits_id }) => originals.some(({ id }) => id === credits_id));
    return sum(originals, column) - sum(credits, column);
  }
  const standing = standingOf(ofCase('fee_payments'));
  expect([...standing.values()].reduce((total, left) => total + left, 0)).toBe(sen(record.fee_collected));

  for (const [paymentId, left] of standing) {
    const receipts = documents.filter(({ payment_id }) => payment_id === paymentId);
    if (receipts.length > 0) expect(net(receipts, 'fee_sen'), `receipts of payment ${paymentId}`).toBe(left);
    if (left === 0) expect(net(receipts, 'tax_sen')).toBe(0);
    const shares = ofCase('commission_shares').filter(({ payment_id }) => payment_id === paymentId);
    for (const { part, user_id, rate_bp } of shares) {
      const own = shares.filter((share) => share.part === part);
      expect(own.every((share) => share.user_id === user_id && share.rate_bp === rate_bp)).toBe(true);
      expect(sum(own, 'amount_sen'), `${part}'s share of payment ${paymentId}`).toBe(
        Math.round((left * rate_bp) / 10_000),
      );
    }
  }
  for (const document of documents)
    expect(Math.min(net([document], 'fee_sen'), net([document], 'tax_sen'))).toBeGreaterThanOrEqual(0);
  const { agreed, written_off, percent } = desk.fees;
  const invoices = documents.filter(({ kind }) => kind === 'invoice');
  expect(net(invoices, 'fee_sen')).toBeLessThanOrEqual(sen(agreed) - sen(written_off));
  if (percent) expect(sen(agreed)).toBe(Math.round((sen(record.approved_loan_amount) * sen(percent)) / 10_000));

  const inState = (wanted) => desk.signing.agreements.filter(({ state }) => state === wanted);
  expect(Math.max(inState('sent').length, inState('signed').length)).toBeLessThanOrEqual(1);
  expect(record.agreement).toHaveLength(inState('signed').length + inState('replaced').length);
  for (const { terms } of inState('signed')) {
    expect([percent ?? agreed, desk.fees.payer ?? 'client']).toEqual([terms.percent ?? terms.amount, terms.payer]);
  }
}

function expectOwedAgrees(cases, owed) {
  const recount = cases.flatMap(({ record, desk: { fees, billing } }) => {
    const balance = sen(fees.agreed) - sen(record.fee_collected) - sen(fees.written_off);
    return PAID_OUT.includes(record.status) && balance > 0
      ? { id: record.id, balance, tax: sen(billing.to_settle.tax) }
      : [];
  });
  const listed = owed.data.map(({ id, balance, tax }) => ({ id, balance: sen(balance), tax: sen(tax) }));
  expect(listed.sort((a, b) => a.id - b.id)).toEqual(recount);
  expect([sen(owed.totals.balance), sen(owed.totals.tax)]).toEqual([sum(recount, 'balance'), sum(recount, 'tax')]);
}

function expectLedgersAgree(before, after) {
  for (const table of ['billing_documents', 'commission_shares', 'fee_payments']) {
    expect(after[table], `${table} is only added to`).toEqual(expect.arrayContaining(before[table]));
  }
  for (const kind of ['invoice', 'receipt', 'credit_note']) {
    const numbers = after.billing_documents.flatMap((document) => (document.kind === kind ? document.number : []));
    expect(numbers.sort((a, b) => a - b)).toEqual(numbers.map((_, index) => index + 1));
  }
  expect(after.commission_statements).toEqual(
    expect.arrayContaining(before.commission_statements.filter(({ paid_on }) => paid_on)),
  );
  expect(sum(after.commission_statements, 'total_sen')).toBe(sum(after.commission_shares, 'amount_sen'));
  for (const { user_id, month, total_sen } of after.commission_statements) {
    const shares = after.commission_shares.filter((share) => share.user_id === user_id && share.month === month);
    expect(sum(shares, 'amount_sen')).toBe(total_sen);
  }
}

const TABLES = ['billing_documents', 'commission_shares', 'commission_statements', 'fee_payments'];

test.each([1, 2, 3, 4])('with old copies and lost answers, the books agree to the sen (seed %i)', async (seed) => {
  const firm = await openFirm({ rateLimits: false });
  const chance = seededChance(seed);
  const { look, nextWrite } = await openCountingHouse(firm, chance);
  const dump = await openDump(firm.portal);
  const others = dump.tables.map(({ name }) => name).filter((name) => !TABLES.includes(name));
  async function state() {
    const stored = await dump.read(others);
    return {
      cases: await look(),
      rows: Object.fromEntries(TABLES.map((table) => [table, stored[table].map((row) => JSON.parse(row))])),
    };
  }
  const unanswered = [];
  const saved = new Set();

  let before = await state();
  for (let step = 0; step < STEPS; step++) {
    const isRepeat = unanswered.length > 0 && chance.oneIn(8);
    const write = isRepeat ? unanswered.shift() : await nextWrite();
    // A client who opens the agreement leaves a mark before they write.
    if (write.key.includes('/tracking/')) before = await state();
    const { status, answer } = await write.send();
    const after = await state();
    try {
      expect(status).toBeLessThan(isRepeat ? 201 : 500);
      if (isRepeat || status !== 200) expect(after).toEqual(before);
      else {
        for (const one of after.cases) expectCaseAgrees(one, after.rows);
        expectOwedAgrees(after.cases, await firm.master.call('GET /owed'));
        expectLedgersAgree(before.rows, after.rows);
        saved.add(write.key);
        if (chance.oneIn(3)) unanswered.push(write);
      }
    } catch (error) {
      error.message = `Step ${step}, ${write.key} ${JSON.stringify(write.body)} (${status} ${answer.message}): ${error.message}`;
      throw error;
    }
    before = after;
  }
  await dump.close();
  expect(saved.size, [...saved].join()).toBeGreaterThan(12);
  expect(new Set(before.rows.billing_documents.map(({ kind }) => kind)).size).toBe(3);
});
