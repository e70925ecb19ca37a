import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forAll } from '../testing/property';
import { complaintAboutRates } from './commissions';
import { lastMoves } from './ledger-moves';
import { shareOf } from './shares';
import { less, splitReceived, taxWith } from './tax';

test.each([
  [140_000, 800, 11_200],
  [3_500_050, 450, 157_502],
  [10, 500, 1],
  [9, 500, 0],
  [9_999_999_999, 9999, 9_998_999_999],
])('%i sen at %i hundredths of a percent is %i', (sen, rate, share) => expect(shareOf(sen, rate)).toBe(share));

test('a bill that is paid in any parts takes exactly its fee and its tax, and each part counts in full', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 200_000 }), { maxLength: 8 });
  forAll(fc.integer({ min: 1, max: 900_000 }), fc.integer({ min: 0, max: 3000 }), sizes, (fee, rate, payments) => {
    let due = { fee, tax: shareOf(fee, rate) };
    for (const size of [...payments, Number.POSITIVE_INFINITY]) {
      const received = Math.min(size, due.fee + due.tax);
      const paid = splitReceived(received, [due]);
      expect(paid.fee + paid.tax).toBe(received);
      expect(paid.fee > 0).toBe(received > 0);
      due = less(due, paid);
      expect(due.tax >= 0 && (due.fee > 0 || due.tax === 0)).toBe(true);
    }
    expect(due).toEqual({ fee: 0, tax: 0 });
  });
});

test('what is paid beyond a bill has no tax', () => {
  const due = [{ fee: 1000, tax: 80 }];
  expect([splitReceived(2000, due), taxWith(1500, due)]).toEqual([{ fee: 1920, tax: 80 }, 80]);
});

test.each([
  ['a payment', [[500]], [[1, 0, 500]]],
  ['its reversal', [[500], [300], [-500, 1]], [[1, 500, 0]]],
  [
    'a correction',
    [[500], [300], [-400]],
    [
      [2, 300, 0],
      [1, 500, 400],
    ],
  ],
  [
    'the undo of that',
    [[500], [300], [-400], [400, 3]],
    [
      [2, 0, 300],
      [1, 400, 500],
    ],
  ],
  [
    'the reversal of a corrected payment',
    [[500], [500], [-200], [-500, 2]],
    [
      [2, 300, 0],
      [1, 500, 300],
    ],
  ],
])('%s moves the payments that it should', (_, rows, moves) => {
  const ledger = rows.map(([amount_sen, reverses_id = null], index) => ({ id: index + 1, amount_sen, reverses_id }));
  expect(lastMoves(ledger).map(Object.values)).toEqual(moves);
});

test('the highest rate of each part must fit into the whole', () => {
  const defaults = { lead: 5000, assignee: 3000, manager: 1000 };
  expect(complaintAboutRates([defaults, { lead: 6000, assignee: null, manager: 0 }])).toBeUndefined();
  expect(complaintAboutRates([defaults, { lead: 6001, assignee: null, manager: 0 }])).toMatch(
    /100\.01%: 60\.01% for a lead/,
  );
});
