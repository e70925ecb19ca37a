import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { collectGarbage } from '../../platform/pool/garbage';
import { openFirm } from '../../testing/firm';

test('remembering that a case was opened does not keep the page that opened it in memory', async () => {
  // A pool's timers would hold the page for a while too.
  const { master, apply } = await openFirm({ local: true });
  const [first, second] = [await apply(), await apply()];
  await master.read(await apply());

  // Next keeps each page's state in such a storage.
  const storage = new AsyncLocalStorage();
  onTestFinished(() => storage.disable());
  const page = await storage.run({}, async () => {
    await master.read(first);
    return new WeakRef(storage.getStore());
  });
  await master.read(second);
  await nextTurn();
  collectGarbage();
  expect(page.deref()).toBeUndefined();
});
