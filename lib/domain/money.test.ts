import fc from 'fast-check';
import { expect, test } from 'vitest';
import { limits } from './limits';
import { formatRinggit, parseMoney, senToDecimal, truncateToTwoDecimals } from './money';
import { anyText, digits, forAll } from './testing/property';

const anySen = fc.integer({ min: 0, max: limits.moneySen });

test.each([
  ['7,000', '7000.00'],
  ['RM 7,000.5', '7000.50'],
  ['rm7000', '7000.00'],
  ['1234.567', '1234.56'],
  ['0.29', '0.29'],
  ['.5', '0.50'],
  ['12.', '12.00'],
  [' ７０００ ', '7000.00'],
  ['99,999,999.99', '99999999.99'],
])('%s is %s', (typed, decimal) => {
  expect(senToDecimal(parseMoney(typed).value)).toBe(decimal);
});

test.each(['7,50', '-5', '1e5', '', '.', 'RM', '1,2345', '0,500', '7 000', '1.000,50', '1.2.3', 'NaN'])(
  '%j is refused, never guessed',
  (typed) => {
    expect(parseMoney(typed).problem).toEqual({ code: 'money' });
  },
);

test.each(['100000000', '9'.repeat(400)])('an amount past the limit is named as such', (typed) => {
  expect(parseMoney(typed).problem).toEqual({ code: 'money_too_large' });
});

test('every amount reads back exactly from how it travels and how it is shown', () => {
  forAll(anySen, (sen) => {
    expect(parseMoney(senToDecimal(sen)).value).toBe(sen);
    expect(parseMoney(formatRinggit(senToDecimal(sen))).value).toBe(sen);
  });
});

test('it is shown as Intl would show it', () => {
  const reference = new Intl.NumberFormat('en-MY', { minimumFractionDigits: 2 });
  forAll(anySen, (sen) => {
    expect(formatRinggit(senToDecimal(sen))).toBe(`RM ${reference.format(sen / 100)}`);
  });
});

test('further decimals are cut off and never round up', () => {
  forAll(anySen, digits(3), (sen, more) => {
    expect(parseMoney(senToDecimal(sen) + more).value).toBe(sen);
    expect(truncateToTwoDecimals(senToDecimal(sen) + more)).toBe(senToDecimal(sen));
  });
});

test('any text gives whole sen within the limit, or a problem', () => {
  forAll(fc.oneof(anyText, fc.stringMatching(/^[\d,. eRM-]{1,14}$/)), (text) => {
    const { ok, value } = parseMoney(text);
    expect(!ok || (Number.isInteger(value) && value >= 0 && value <= limits.moneySen)).toBe(true);
  });
});

test('a total past 2^53 sen and a refund keep every digit', () => {
  expect(senToDecimal(9_007_199_254_740_993n)).toBe('90071992547409.93');
  expect(senToDecimal(-5)).toBe('-0.05');
});
