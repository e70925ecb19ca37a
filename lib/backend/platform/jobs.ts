import type { Services } from './context';
import { SECOND } from './durations';
import { describeFailure } from './failures';

const POLL_INTERVAL = 5 * SECOND;

export interface Job {
  name: string;
  /** One instance runs it in each such interval. Without it, every instance runs it in every round. */
  every?: number;
  /** Long work gives up once `stopping` is aborted. */
  run(services: Services, stopping: AbortSignal): Promise<void>;
}

async function claim({ db, now }: Services, { name, every }: Job): Promise<boolean> {
  if (!every) return true;
  const next_run_at = now() + every;
  const claimed = await db
    .insertInto('jobs')
    .values({ name, next_run_at })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet({ next_run_at }).where('jobs.next_run_at', '<=', now()),
    )
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}

export function createJobRunner(services: Services, jobs: Job[]) {
  const stopping = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let lastRound = Promise.resolve();
  let waitingRound: Promise<void> | undefined;

  async function runRound() {
    waitingRound = undefined;
    for (const job of jobs) {
      if (stopping.signal.aborted) return;
      try {
        if (await claim(services, job)) await job.run(services, stopping.signal);
      } catch (error) {
        services.log.error({ job: job.name, failure: describeFailure(error) }, 'job failed');
      }
    }
  }

  /** Rounds never overlap, and at most one waits. */
  function runDue(): Promise<void> {
    waitingRound ??= lastRound.then(runRound);
    lastRound = waitingRound;
    return lastRound;
  }

  function wake() {
    // After the answer has left, so that its timing does not tell whether there was work.
    setImmediate(() => timer && runDue());
  }

  return {
    runDue,
    wake,
    start() {
      timer ??= setInterval(runDue, POLL_INTERVAL).unref();
      wake();
    },
    async stop() {
      clearInterval(timer);
      timer = undefined;
      stopping.abort();
      await lastRound;
    },
  };
}
