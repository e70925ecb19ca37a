import { setImmediate as letOthersRun, setTimeout as pause } from 'node:timers/promises';
import type { Services } from '../context';
import type { Db } from '../database/database';
import { describeFailure } from '../failures';
import { queueTask } from './queue';
import type { Task } from './task';

/** Work on more rows than one transaction should hold. What is left shows in the rows, so it resumes after a crash. */
export interface BulkTask extends Task {
  /** Does one short transaction's worth. False once nothing is left. */
  step(services: Services, subjectId: number): Promise<boolean>;
}

export interface BulkWork {
  task: BulkTask;
  subjectId: number;
}

/** Enough for most of it to be over when its request is answered. */
const STEPS_IN_REQUEST = 20;

/** A request takes several rounds of the event loop, and would wait for a step in each. */
const PAUSE_MS = 10;

export function bulkTask(task: Omit<BulkTask, 'run'>): BulkTask {
  const whole: BulkTask = {
    ...task,
    async run(services, subjectId, stopping) {
      while (await task.step(services, subjectId)) {
        if (stopping.aborted) return queueTask(services, services.db, whole, subjectId);
        await pause(PAUSE_MS);
      }
    },
  };
  return whole;
}

export async function queueBulkWork(services: Services, tx: Db, task: BulkTask, subjectId: number): Promise<BulkWork> {
  await queueTask(services, tx, task, subjectId);
  return { task, subjectId };
}

/** Once the transaction that queued it has committed. The queue does the rest, and whatever fails here. */
export async function beginBulkWork(services: Services, { task, subjectId }: BulkWork): Promise<void> {
  try {
    for (let steps = 0; steps < STEPS_IN_REQUEST && (await task.step(services, subjectId)); steps++)
      await letOthersRun();
  } catch (error) {
    services.log.warn({ kind: task.kind, failure: describeFailure(error) }, 'bulk work left to the queue');
  }
}
