import type { Services } from '../../platform/context';
import { DAY, MINUTE } from '../../platform/durations';
import type { Task } from '../../platform/tasks/task';
import { backupIsRunning } from '../backup/attempts';
import { isNight, isQuiet } from './quiet-moments';
import { eraseExpiredCases } from './retention';
import { scrub } from './scrub/scrub';

/** Writes wait for a scrub, so it takes a quiet moment of the night, and is less choosy the longer it has waited. */
async function scrubWhenDue(services: Services): Promise<void> {
  const oldest = await services.db
    .selectFrom('unscrubbed_erasures')
    .select('created_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  // A backup's read would keep the old pages alive.
  if (!oldest || (await backupIsRunning(services))) return;
  const isOverdue = Math.abs(services.now() - oldest.created_at) > 2 * DAY;
  const night = isNight(services);
  const isDue = isOverdue ? night || (await isQuiet(services)) : night && (await isQuiet(services));
  if (isDue) await scrub(services);
}

export const applyRetention: Task = {
  kind: 'erase_expired_cases',
  label: 'Erasing cases past their retention period',
  every: 15 * MINUTE,
  isIrreversible: true,
  async run(services, _, stopping) {
    if (isNight(services)) await eraseExpiredCases(services, stopping);
  },
};

export const scrubErasures: Task = {
  kind: 'scrub',
  label: 'Scrubbing erased data from the database',
  every: 15 * MINUTE,
  // A long scrub refuses writes.
  takesTurnsWith: applyRetention,
  run: scrubWhenDue,
};
