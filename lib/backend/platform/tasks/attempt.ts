import { setTimeout as pause } from 'node:timers/promises';
import { isApiError } from '@/lib/contract/errors';
import type { Services } from '../context';
import { SECOND } from '../durations';
import { describeFailure, isPassing, reasonFor } from '../failures';
import { isOutOfTime, LEASE, markDone, markFailed, renewLease } from './queue';
import type { Task, TaskRow } from './task';
import { TaskFailure } from './task';

const HEARTBEAT = LEASE / 4;
const SETTLE_AGAIN_AFTER = SECOND;

interface Circumstances {
  /** When the clock was last found sound. Undefined while it is in doubt. */
  trustedNow: number | undefined;
  stopping: AbortSignal;
}

/** Outlasts a database that is busy or away, since an outcome that is not stored means a second mail. */
async function settle(write: () => Promise<void>, stopping: AbortSignal): Promise<void> {
  for (;;) {
    try {
      return await write();
    } catch (error) {
      if (stopping.aborted || !isPassing(error)) throw error;
      await pause(SETTLE_AGAIN_AFTER);
    }
  }
}

/** Runs a row that has been claimed, and stores how that went. */
export async function attempt(services: Services, task: Task, row: TaskRow, { trustedNow, stopping }: Circumstances) {
  const { log } = services;
  const facts = { task: row.id, kind: task.kind, attempt: row.attempts };
  // Its time stands still, so that a leap half way through erases nothing more.
  const given = task.isIrreversible && trustedNow ? { ...services, now: () => trustedNow } : services;
  const heartbeat = setInterval(() => renewLease(services, row).catch(() => {}), HEARTBEAT);
  try {
    await task.run(given, row.subject_id, stopping);
  } catch (error) {
    const isWorded = error instanceof TaskFailure || isApiError(error);
    const reason = isWorded ? error.message : reasonFor(error);
    const isFinal = error instanceof TaskFailure && error.isFinal;
    const givesUp = !task.every && (isFinal || (trustedNow !== undefined && isOutOfTime(task, row, trustedNow)));
    const level = givesUp || !(isWorded || isPassing(error)) ? 'error' : 'warn';
    log[level]({ ...facts, reason, failure: describeFailure(error) }, givesUp ? 'task given up' : 'task failed');
    return await settle(() => markFailed(services, task, row, reason, givesUp), stopping);
  } finally {
    clearInterval(heartbeat);
  }
  if (!task.every) log.info(facts, 'task done');
  await settle(() => markDone(services, task, row), stopping);
}
