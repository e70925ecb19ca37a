import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ageInMonths } from '../ic';
import { forAll } from '../testing/property';
import { readEstimate } from './estimate-form';
import { readLender } from './lender-form';
import { matchLender } from './lender-match';
import { bestFirst } from './lender-ranking';
import { instalmentSen } from './loan-sums';

const FLAT = { name: 'Any', rate: 4.5, rate_type: 'flat', ceiling: 60 };
const CLIENT = { gross_income: 5000, net_income: 4350, commitments: 2200, wanted_amount: 30_000, months: 120, rate: 0 };

const match = (rules, { ageInMonths = null, ...client } = {}) =>
  matchLender(readLender({ ...FLAT, ...rules }).details, {
    ...readEstimate({ ...CLIENT, ...client }).figures,
    ageInMonths,
  });

const ringgit = (sen) => sen && sen / 100;
const outline = ({ fits, obstacles, most, loan }) => [
  fits,
  obstacles.map(({ rule }) => rule).join(),
  ...[most, loan?.amount, loan?.instalment, loan?.cash_left].map(ringgit).filter((value) => value !== undefined),
];

const debts = [
  { instalment: 1300, is_deducted: true },
  { instalment: 500, balance: 21_000 },
  { instalment: 400, balance: 8000, settle: true },
];

// Worked out in Python with exact fractions. Fits, what stops it, the most, and the amount, instalment and cash.
test.each([
  ['on net pay', {}, {}, [true, '', 33_931, 30_000, 362.5, 30_000]],
  ['on gross pay', { basis: 'gross' }, {}, [false, 'ceiling', 12_413, 12_413, 149.99, 12_413]],
  [
    'on reducing balance',
    { basis: 'gross', rate: 6.2, rate_type: 'reducing' },
    { wanted_amount: 12_000 },
    [true, '', 13_389, 12_000, 134.43, 12_000],
  ],
  ['without the debt that it settles', {}, { debts }, [true, '', 67_034, 30_000, 362.5, 22_000]],
  ['with only the deductions, on gross pay', { basis: 'gross' }, { debts }, [true, '', 86_896, 30_000, 362.5, 22_000]],
  [
    'over its own longest term',
    { rate: 8.9, rate_type: 'reducing', ceiling: 70, max_months: 72 },
    { debts },
    [true, '', 69_259, 30_000, 539.28, 22_000],
  ],
  [
    "over the client's shorter term",
    { rate: 7, rate_type: 'reducing', max_months: 84 },
    { months: 60, wanted_amount: 20_000 },
    [true, '', 20_705, 20_000, 396.02, 20_000],
  ],
  ['up to its largest amount', { max_amount: 20_000 }, {}, [false, 'max_amount', 20_000, 20_000, 241.67, 20_000]],
  [
    'from its smallest amount',
    { min_amount: 20_000 },
    { wanted_amount: 5000 },
    [false, 'min_amount', 33_931, 20_000, 241.67, 20_000],
  ],
  ['nothing below that', { basis: 'gross', min_amount: 20_000 }, {}, [false, 'ceiling,min_amount', 0]],
  ['nothing past its ceiling', { ceiling: 50 }, {}, [false, 'ceiling', 0]],
  [
    'too little to settle with',
    { max_amount: 6000 },
    { debts },
    [false, 'max_amount,settling', 6000, 6000, 72.5, -2000],
  ],
  ['nothing below its lowest income', { min_income: 5000.01 }, {}, [false, 'min_income', 0]],
  ['at its lowest income', { min_income: 5000 }, {}, [true, '', 33_931, 30_000, 362.5, 30_000]],
  ['nothing to other employers', { employer_types: ['government'] }, { employer_type: 'glc' }, [false, 'employer', 0]],
  [
    'until the last month of its age limit',
    { max_age: 60 },
    { ageInMonths: 50 * 12 + 11 },
    [true, '', 33_931, 30_000, 362.5, 30_000],
  ],
  ['nothing after that', { max_age: 60 }, { ageInMonths: 51 * 12 }, [false, 'max_age', 0]],
  [
    'perhaps, to an unknown employer or age',
    { employer_types: ['glc'], max_age: 60 },
    {},
    [null, 'no_employer,no_age', 33_931, 30_000, 362.5, 30_000],
  ],
  ['an unknown sum without the gross pay', { basis: 'gross' }, { gross_income: '' }, [null, 'no_gross_income', null]],
  ['an unknown sum without rules', { ceiling: '' }, {}, [null, 'no_rules', null]],
])('a lender lends %s', (_, rules, client, expected) => {
  expect(outline(match(rules, client))).toEqual(expected);
});

test('a reason names the figures', () => {
  expect(match({ basis: 'gross' }).obstacles[0].reason).toContain('64.25% of gross pay. Its ceiling is 60%');
  expect(match({ max_age: 60 }, { ageInMonths: 55 * 12 }).obstacles[0].reason).toMatch(
    /be 65 .* is 60.* 71 months.* RM 22,989.00/,
  );
});

test.each([
  ['900101145678', '2026-01-01', 36 * 12],
  ['900615145678', '2026-06-14', 36 * 12 - 1],
  ['050615145678', '2026-06-15', 21 * 12],
  ['580101145678', '2026-06-15', 68 * 12 + 5],
  ['A1234567', '2026-06-15', null],
])('the holder of %s is on %s %s months old', (ic, today, months) => {
  expect(ageInMonths(ic, today)).toBe(months);
});

test('those that fit come first, by their true cost, and one that has said no after them', () => {
  const lenders = {
    cheap: { rate: 7, rate_type: 'reducing' },
    flat: {},
    rejecting: { rate: 1 },
    doubtful: { rate: 1, max_age: 60 },
    less: { rate: 9, max_amount: 20_000 },
    least: { basis: 'gross' },
    barring: { min_income: 9000 },
    unruled: { rate: '' },
  };
  const candidates = Object.entries(lenders).map(([name, rules]) => ({
    name,
    match: match(rules),
    approval_percent: null,
    hasRejected: name === 'rejecting',
  }));
  expect(bestFirst(candidates.reverse()).map(({ name }) => name)).toEqual(Object.keys(lenders));
});

describe('for any lender and client', () => {
  const between = (min, max) => fc.integer({ min, max });
  const maybe = (min, max) => fc.option(between(min, max), { freq: 2 });
  const lender = fc.record({
    rate: between(0, 2500),
    rate_type: fc.constantFrom('flat', 'reducing'),
    ceiling: between(30, 100),
    basis: fc.constantFrom('net', 'gross'),
    max_months: maybe(1, 120),
    min_amount: maybe(1, 1_000_000),
    max_amount: maybe(1_000_000, 30_000_000),
    min_income: maybe(1, 400_000),
    max_age: fc.constant(null),
    employer_types: fc.constant([]),
  });
  const debt = fc.record({
    instalment: between(0, 60_000),
    balance: between(1, 500_000),
    is_deducted: fc.boolean(),
    settle: fc.boolean(),
  });
  const client = fc
    .tuple(
      between(150_000, 3_000_000),
      between(0, 100_000),
      fc.array(debt, { maxLength: 4 }),
      between(1, 120),
      between(1, 2e7),
    )
    .map(([net_income, levied, owed, months, wanted_amount]) => ({
      ...{ net_income, gross_income: net_income + levied, debts: owed, months, wanted_amount },
      commitments: owed.reduce((sum, { instalment }) => sum + instalment, 0),
      ...{ employer_type: null, ageInMonths: null },
    }));

  test('more income never lends less', () => {
    forAll(lender, client, between(1, 1_000_000), between(0, 100), (rules, poorer, rise, keptPercent) => {
      // Under a 60% ceiling on gross pay, a rise of which over 60% is deducted at source leaves less room.
      const kept = Math.ceil((rise * Math.max(keptPercent, 100 - rules.ceiling)) / 100);
      const richer = { ...poorer, gross_income: poorer.gross_income + rise, net_income: poorer.net_income + kept };
      expect(matchLender(rules, richer).most).toBeGreaterThanOrEqual(matchLender(rules, poorer).most);
    });
  });

  test('settling one more debt never lends less', () => {
    forAll(lender, client, (rules, owing) => {
      const settling = {
        ...owing,
        debts: owing.debts.map((each, index) => ({ ...each, settle: each.settle || index === 0 })),
      };
      expect(matchLender(rules, settling).most).toBeGreaterThanOrEqual(matchLender(rules, owing).most);
    });
  });

  test('the most to borrow fits its own ceiling and limits, and a little more does not', () => {
    let lent = 0;
    forAll(lender, client, (rules, given) => {
      const { most, terms } = matchLender(rules, given);
      if (most === 0) return;
      lent++;
      const { net_income, gross_income } = given;
      const isGross = rules.basis === 'gross';
      const counted = given.debts.filter(({ settle, is_deducted }) => !settle && (is_deducted || !isGross));
      const before = counted.reduce((sum, { instalment }) => sum + instalment, isGross ? gross_income - net_income : 0);
      const isWithin = (sen) =>
        100 * (before + instalmentSen(sen, terms)) <= rules.ceiling * (isGross ? gross_income : net_income) &&
        sen <= (rules.max_amount ?? sen);
      expect([isWithin(most), isWithin(most + 300), most >= (rules.min_amount ?? 0)]).toEqual([true, false, true]);
      const stops = matchLender(rules, { ...given, wanted_amount: most }).obstacles;
      expect(stops.filter(({ rule }) => rule !== 'settling')).toEqual([]);
    });
    expect(lent).toBeGreaterThan(400);
  });
});
