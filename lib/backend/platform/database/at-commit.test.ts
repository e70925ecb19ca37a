import { expect, test } from 'vitest';
import { atCommit, withLastSteps } from './at-commit';

function recording() {
  const tx = {};
  const written = [];
  const leave = (name, ...items) => atCommit(tx, name, items, async (all) => void written.push([name, ...all]));
  return { written, leave, transact: (work) => withLastSteps(tx, work) };
}

test('what is left for the commit is written after the work, once for each name, in one order', async () => {
  const { written, leave, transact } = recording();
  const result = await transact(async () => {
    leave('totals', 1);
    leave('pushes', 2);
    leave('totals', 3, 4);
    return written.length;
  });
  expect(result).toBe(0);
  expect(written).toEqual([
    ['pushes', 2],
    ['totals', 1, 3, 4],
  ]);
});

test('outside a transaction it is refused, since it would never be written', async () => {
  const { leave, transact } = recording();
  expect(() => leave('totals', 1)).toThrow('only inside');
  await transact(async () => {});
  expect(() => leave('totals', 1)).toThrow('only inside');
});
