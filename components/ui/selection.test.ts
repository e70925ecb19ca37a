import { expect, test } from 'vitest';
import { afterTap } from './selection';

test.each([
  [{}, [1], 2, [2]],
  [{}, [1], 1, [1]],
  [{ clearable: true }, [1], 1, []],
  [{ multiple: true }, [1], 2, [1, 2]],
  [{ multiple: true }, [1, 2], 1, [1, 2]],
  [{ multiple: true, clearable: true }, [1, 2], 1, [2]],
])('in mode %j with %j selected, a tap on %i leaves %j', (mode, selected, id, after) => {
  expect(afterTap(selected, id, mode)).toEqual(after);
});
