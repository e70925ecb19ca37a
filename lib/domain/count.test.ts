import { expect, test } from 'vitest';
import { formatCount } from './count';

test.each([0, 7, 999, 1000, 100_000, 1_234_567, -1000, -100])('%i is written as in English', (count) => {
  expect(formatCount(count)).toBe(count.toLocaleString('en'));
});
