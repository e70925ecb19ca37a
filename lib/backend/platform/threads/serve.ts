import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { ThreadMessage, Work } from './run';

const send = (message: ThreadMessage) => parentPort?.postMessage(message);

/** Only Linux gives each thread a priority of its own. */
export function giveWayToRequests(): void {
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
}

/** The last line of a `*.worker.ts` that does one piece of work. */
export async function serveInThread<Input>(work: Work<Input>): Promise<void> {
  giveWayToRequests();
  send({ output: await work(workerData, (step) => send({ step })) });
}
