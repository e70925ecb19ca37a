import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Below the ports that the system gives to connections, one of which could take this before its server has started.
// Each of Playwright's workers has a block of its own.
const BLOCK = 1000;
const FIRST = 21_000 + BLOCK * Number(process.env.TEST_PARALLEL_INDEX ?? -1);

let turn = randomInt(BLOCK);

/** @returns {Promise<number>} */
export async function freePort() {
  for (let tries = 0; tries < BLOCK; tries++) {
    const port = FIRST + (turn++ % BLOCK);
    const probe = createServer().listen(port, '127.0.0.1');
    const isFree = await once(probe, 'listening').then(
      () => true,
      () => false,
    );
    if (isFree) return once(probe.close(), 'close').then(() => port);
  }
  throw new Error(`No port from ${FIRST} to ${FIRST + BLOCK - 1} is free`);
}
