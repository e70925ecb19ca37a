import { expect, test } from 'vitest';
import { shareOut } from './assign-many';

test('shares are equal, and what is left over goes to those with the fewest open cases', () => {
  const assignees = [40, 3, 12].map((open_cases, id) => ({ id, open_cases }));
  const shared = shareOut([...Array(20).keys()], assignees);
  expect(assignees.map((assignee) => shared.filter(({ to }) => to === assignee).length)).toEqual([6, 7, 7]);
});
