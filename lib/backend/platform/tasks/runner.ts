import PQueue from 'p-queue';
import type { Services } from '../context';
import type { Database } from '../database/database';
import { SECOND } from '../durations';
import { describeFailure, isPassing } from '../failures';
import { attempt } from './attempt';
import { watchClock } from './clock';
import { claimNext, dueAmong, hasQueued, prepareQueue } from './queue';
import type { Task } from './task';

const LOOK_EVERY = 5 * SECOND;

/** Works through the queue. Each kind has a lane of its own, so none waits for another. */
export function createRunner(services: Services, tasks: Task[]) {
  const lanes = new Map(tasks.map((task) => [task, new PQueue({ concurrency: task.atOnce ?? 1 })]));
  const looks = new PQueue({ concurrency: 1 });
  const offered = new Set<Task>();
  const running = new Set<number>();
  const stopping = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let hasLooked = false;
  let trustedNow: number | undefined;
  let attempts = 0;

  function report(error: unknown) {
    services.log[isPassing(error) ? 'warn' : 'error']({ failure: describeFailure(error) }, 'task queue not reached');
  }

  async function runNext(task: Task) {
    offered.delete(task);
    const circumstances = { trustedNow, stopping: stopping.signal };
    if (stopping.signal.aborted || (task.isIrreversible && trustedNow === undefined)) return;
    const row = await claimNext(services, task, running);
    if (!row) return;
    attempts++;
    running.add(row.id);
    // Now for a free place in the lane, and afterwards for a request that came meanwhile.
    offer(task);
    await attempt(services, task, row, circumstances).finally(() => running.delete(row.id));
    offer(task);
  }

  function offer(task: Task) {
    if (offered.has(task)) return;
    offered.add(task);
    lanes.get(task.takesTurnsWith ?? task)?.add(() => runNext(task).catch(report));
  }

  async function look() {
    if (stopping.signal.aborted) return;
    if (!hasLooked) await prepareQueue(services, tasks);
    trustedNow = await watchClock(services, !hasLooked);
    hasLooked = true;
    for (const task of await dueAmong(services, tasks)) offer(task);
  }

  function lookSoon() {
    if (looks.size === 0) looks.add(() => look().catch(report));
  }

  async function untilIdle() {
    await looks.onIdle();
    await Promise.all([...lanes.values()].map((lane) => lane.onIdle()));
  }

  return {
    start() {
      timer ??= setInterval(lookSoon, LOOK_EVERY).unref();
      lookSoon();
    },
    wake() {
      // After the answer has left, so that its timing does not tell whether there was work.
      setImmediate(() => timer && lookSoon());
    },
    /** Resolves once nothing is due, not even what these tasks have queued. */
    async runDue() {
      for (let before = -1; before < attempts; await untilIdle()) {
        before = attempts;
        lookSoon();
      }
    },
    async stop() {
      clearInterval(timer);
      timer = undefined;
      stopping.abort();
      await untilIdle();
    },
  };
}

/** A `transact` that calls `wake` once a transaction has committed a task. */
export function waking({ transact }: Database, wake: () => void): Database['transact'] {
  return async (locks, work) => {
    const { result, tx } = await transact(locks, async (tx) => ({ result: await work(tx), tx }));
    if (hasQueued(tx)) wake();
    return result;
  };
}
