import { setImmediate as nextRound } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { dropAbortStack } from './drop-abort-stack';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function keepsNextRender(prepare) {
  const render = new AbortController();
  prepare(render.signal);
  setImmediate(() => render.abort(new Error('The render is complete')));
  const next = new WeakRef(setImmediate(() => {}));
  for (let round = 0; round < 2; round++) await nextRound();
  collectGarbage();
  expect(render.signal.reason.message).toBe('The render is complete');
  return next.deref() !== undefined;
}

test('a finished render no longer keeps the one that ran after it', async () => {
  expect(await keepsNextRender(dropAbortStack)).toBe(false);
});
