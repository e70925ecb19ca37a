import { ApiError } from '@/lib/contract/errors';
import type { Origin } from '../../firm/trail/append';
import { appendToTrail } from '../../firm/trail/append';
import { changedSetting, recordsItself } from '../../firm/trail/record-call';
import type { Feature, Operation, Services } from '../../platform/context';
import { done } from '../../platform/context';
import { isSameClock, leaptFrom, trustClock } from '../../platform/tasks/clock';
import { retryFailed } from '../../platform/tasks/queue';
import { enabledTasks } from '../../platform/tasks/task';
import { reportOnBackground } from './report';

/** Lets the work go on that has waited since the clock leapt. Gives the time that it leapt from, if it had. */
export function confirmClock(origin: Services & Origin): Promise<number | undefined> {
  return origin.transact([], async (tx) => {
    const now = origin.now();
    const from = await leaptFrom(tx, now);
    if (from === undefined) return undefined;
    await trustClock(tx, now);
    await appendToTrail(origin, tx, changedSetting("Confirmed the server's clock"));
    return from;
  });
}

const confirmClockShown: Operation<'POST /background/confirm-clock'> = async (context, { body }) => {
  if (!isSameClock(Date.parse(body.now), context.now())) {
    throw new ApiError('conflict', "The server's clock has moved since you looked. Please check it again.");
  }
  await confirmClock(context);
  return done;
};

const retry: Operation<'POST /background/retry'> = async (context, { body }) => {
  await context.transact([], (tx) => retryFailed(context, tx, body));
  return done;
};

/** Not what was given up after the screen was loaded, which nobody has seen yet. */
const dismiss: Operation<'POST /background/dismiss'> = async ({ db }, { body }) => {
  await db
    .deleteFrom('tasks')
    .where('kind', '=', body.kind)
    .where('last_error', '=', body.reason)
    .where('given_up_at', '<=', Date.parse(body.now))
    .execute();
  return done;
};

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
