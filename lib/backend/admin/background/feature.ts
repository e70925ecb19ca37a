import { ApiError } from '@/lib/contract/errors';
import type { Origin } from '../../firm/trail/append';
import { appendToTrail } from '../../firm/trail/append';
import { changedSetting, recordsItself } from '../../firm/trail/record-call';
import type { Feature, Operation, Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { isSameClock, leaptFrom, trustClock } from '../../platform/tasks/clock';
import { retryFailed } from '../../platform/tasks/queue';
import { enabledTasks } from '../../platform/tasks/task';
import { reportOnBackground } from './report';

/** Gives the time that the clock had leapt from, if it had. */
async function confirmIn(origin: Origin, tx: Db): Promise<number | undefined> {
  const now = origin.now();
  const from = await leaptFrom(tx, now);
  if (from === undefined) return undefined;
  await trustClock(tx, now);
  await appendToTrail(origin, tx, changedSetting("Confirmed the server's clock"));
  return from;
}

/** Lets the work go on that has waited since the clock leapt. */
export const confirmClock = (services: Services) => services.transact([], (tx) => confirmIn(services, tx));

const confirmClockShown: Operation<'POST /background/confirm-clock'> = (context, { body }) =>
  commit(context, [], async (tx) => {
    if (!isSameClock(Date.parse(body.now), context.now())) {
      throw new ApiError('conflict', "The server's clock has moved since you looked. Please check it again.");
    }
    await confirmIn(context, tx);
  });

const retry: Operation<'POST /background/retry'> = (context, { body }) =>
  commit(context, [], (tx) => retryFailed(context, tx, body));

/** Not what was given up after the screen was loaded, which nobody has seen yet. */
const dismiss: Operation<'POST /background/dismiss'> = (context, { body }) =>
  commit(context, [], async (tx) => {
    await tx
      .deleteFrom('tasks')
      .where('kind', '=', body.kind)
      .where('last_error', '=', body.reason)
      .where('given_up_at', '<=', Date.parse(body.now))
      .execute();
  });

export const background = {
  operations: {
    'GET /background': async (context) => ({
      data: await reportOnBackground(context.db, enabledTasks(context), context.now()),
    }),
    'POST /background/retry': retry,
    'POST /background/dismiss': dismiss,
    'POST /background/confirm-clock': confirmClockShown,
  },
  trail: {
    'POST /background/retry': () => changedSetting('Tried failed background work again'),
    'POST /background/dismiss': () => changedSetting('Dismissed background work that was given up'),
    'POST /background/confirm-clock': recordsItself,
  },
} satisfies Feature;
