import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from './fixtures';

export const test = base.extend({
  /** Starts a server of the test's own, in a new folder: `await daemon(startCaddy, port)`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  daemon: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'portal-daemons-'));
    // A server may run as another user, who has to get to its own folder.
    chmodSync(folder, 0o711);
    const started = [];
    await use(async (start, ...args) => {
      started.push(await start(join(folder, String(started.length)), ...args));
      return started.at(-1);
    });
    await Promise.all(started.map(({ stop }) => stop()));
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});
