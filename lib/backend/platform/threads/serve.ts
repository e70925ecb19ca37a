import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { ThreadMessage, Work } from './run';

const send = (message: ThreadMessage) => parentPort?.postMessage(message);

/** The last line of a `*.worker.ts`. */
export async function serveInThread<Input>(work: Work<Input>): Promise<void> {
  // Requests come first. Only Linux gives each thread a priority of its own.
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
  send({ output: await work(workerData, (step) => send({ step })) });
}
