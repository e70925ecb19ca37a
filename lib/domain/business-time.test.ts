import { expect, test } from 'vitest';
import { businessDay, formatAge, formatInstant } from './business-time';

const ZONE = 'Asia/Kuala_Lumpur';

test('00:30 in Malaysia is already the next day', () => {
  expect(businessDay('2026-03-01T16:30:00Z', ZONE)).toBe('2026-03-02');
  expect(formatInstant('2026-03-01T16:30:00Z', ZONE)).toBe('2 Mar 2026, 00:30');
});

test("the hour that the server's own clock skips is an ordinary one", () => {
  expect(formatInstant('2026-03-07T18:30:00Z', ZONE)).toBe('8 Mar 2026, 02:30');
});

test.each([
  ['2026-12-22T04:00:10Z', 'Just now'],
  ['2026-12-22T03:55:00Z', '5 min'],
  ['2026-12-21T16:00:00Z', '12 h'],
  ['2026-12-21T15:59:00Z', 'Yesterday'],
  ['2026-12-19T04:00:00Z', '19 Dec'],
  ['2025-09-01T04:00:00Z', '1 Sep 2025'],
])('at noon on 22 December, %s reads "%s"', (instant, age) => {
  expect(formatAge(instant, Date.parse('2026-12-22T04:00:00Z'), ZONE)).toBe(age);
});
