import { expect, test } from 'vitest';
import { paymentPeriods } from './periods';

test('the periods are whole months back to the start of last year, then years', () => {
  const periods = paymentPeriods('2028-03-09');
  expect(periods.slice(0, 2)).toEqual([
    { label: 'Mar 2028', dates: { date_from: '2028-03-01', date_to: '2028-03-09' } },
    { label: 'Feb 2028', dates: { date_from: '2028-02-01', date_to: '2028-02-29' } },
  ]);
  expect(periods.slice(14).map(({ label }) => label)).toEqual(['Jan 2027', 'All of 2028', 'All of 2027', 'All time']);
});
