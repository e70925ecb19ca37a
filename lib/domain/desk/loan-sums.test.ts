import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimate } from './estimate';
import { readEstimate } from './estimate-form';
import { instalmentSen, rateTypes } from './loan-sums';

// Worked out in Python with exact fractions: each instalment discounted on its own, the effective rate by Newton.
// Income, commitments, wanted, rate, type, months, ceiling → instalment, effective, ratio, most, within.
const REFERENCE = `
  5000 1200 50000 5 flat 60 60 → 1041.67 9.15 44.83 86400.00 true
  5000 1200 50000 5 reducing 60 60 → 943.56 5.00 42.87 95383.00 true
  3250.75 840.10 100000 4.88 flat 120 60 → 1240.00 8.50 63.99 89544.00 false
  3250.75 840.10 100000 8.99 reducing 120 70 → 1266.22 8.99 64.79 113362.00 true
  2000 0 12000 0 flat 12 60 → 1000.00 0.00 50.00 14400.00 true
  2000 0 10000 0 reducing 7 60 → 1428.57 0.00 71.43 8400.00 false
  8000 5000 1000 18 flat 1 60 → 1015.00 18.00 75.19 0.00 false
  12000 300.55 250000 50 flat 120 100 → 12500.00 59.83 106.67 233989.00 false
  1800 0 1001 6 flat 12 35 → 88.42 10.90 4.91 7132.00 true
  4000 0 30000 0.01 reducing 84 60 → 357.27 0.01 8.93 201528.00 true
  99999999.99 0 99999999.99 50 flat 120 60 → 5000000.00 59.83 5.00 1199999999.00 true
  99999999.99 0 99999999.99 12.34 reducing 96 60 → 1644022.84 12.34 1.64 3649584329.00 true`;

test.each(REFERENCE.trim().split(/\n */))('%s', (line) => {
  const [typed, expected] = line.split(' → ').map((part) => part.split(' '));
  const names = ['net_income', 'commitments', 'wanted_amount', 'rate', 'rate_type', 'months', 'ceiling'];
  const entries = Object.fromEntries(names.map((name, index) => [name, typed[index]]));
  const found = estimate(readEstimate(entries).figures);
  const { instalment, effective_rate, debt_service_ratio, most_to_borrow, within_ceiling } = found;
  expect([instalment, effective_rate, debt_service_ratio, most_to_borrow, String(within_ceiling)]).toEqual(expected);
});

const between = (min, max) => fc.integer({ min, max });
const seeded = { seed: 1957, numRuns: 500 };

test('paid month by month, the instalment clears the loan, and a sen less or more does not', () => {
  const property = fc.property(between(100, 1e9), between(0, 5000), between(1, 120), (sen, rateBp, months) => {
    const instalment = instalmentSen(sen, { rateBp, rateType: 'reducing', months });
    const owedAfter = (paid) =>
      Array.from({ length: months }).reduce((owed) => owed * (1 + rateBp / 120_000) - paid, sen);
    expect([owedAfter(instalment - 1) > 0, owedAfter(instalment + 1) < 0]).toEqual([true, true]);
  });
  fc.assert(property, seeded);
});

test('the most to borrow is itself within the ceiling', () => {
  const finances = fc.record({
    net_income: between(100_000, 5_000_000),
    commitments: between(0, 10_000),
    rate: between(0, 5000),
    rate_type: fc.constantFrom(...rateTypes),
    months: between(1, 120),
    ceiling: between(20, 100),
    basis: fc.constant('net'),
    debts: fc.constant([]),
  });
  const property = fc.property(finances, (given) => {
    const most = Number(estimate({ ...given, wanted_amount: 1 }).most_to_borrow) * 100;
    expect(estimate({ ...given, wanted_amount: most }).within_ceiling).toBe(true);
    expect(estimate({ ...given, wanted_amount: most + 300 }).within_ceiling).toBe(false);
  });
  fc.assert(property, seeded);
});
