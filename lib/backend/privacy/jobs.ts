import { backupIsRunning } from '../backup/attempts';
import type { Services } from '../platform/context';
import { DAY, MINUTE } from '../platform/durations';
import type { Job } from '../platform/jobs';
import { isNight } from './night';
import { eraseExpiredCases } from './retention';
import { scrub } from './scrub/scrub';

const QUIET_FOR = 10 * MINUTE;

/** Staff at work leave entries in the trail, and applicants leave uploads. */
async function isQuiet({ db, now }: Services): Promise<boolean> {
  const since = now() - QUIET_FOR;
  const staff = db.selectFrom('access_trail').select('created_at').where('action', '<>', 'case_expired');
  const applicants = db.selectFrom('files').select('created_at').where('case_id', 'is', null);
  const recent = staff.where('created_at', '>', since).unionAll(applicants.where('created_at', '>', since));
  return !(await recent.limit(1).executeTakeFirst());
}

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
  const isOverdue = services.now() - oldest.created_at > 2 * DAY;
  const night = isNight(services);
  const isDue = isOverdue ? night || (await isQuiet(services)) : night && (await isQuiet(services));
  if (isDue) await scrub(services);
}

async function applyRetention(services: Services): Promise<void> {
  if (isNight(services)) await eraseExpiredCases(services);
}

export const privacyJobs: Job[] = [
  { name: 'erase-expired-cases', every: 15 * MINUTE, run: applyRetention },
  { name: 'scrub', every: 15 * MINUTE, run: scrubWhenDue },
];
