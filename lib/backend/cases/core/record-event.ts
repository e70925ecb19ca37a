import type { Insertable } from 'kysely';
import type { Caller, Services } from '../../platform/context';
import type { Db, Tables } from '../../platform/database/database';
import type { Changes } from './changes';
import { packChanges } from './changes';
import type { CoreEventKind, FeatureEvent } from './events';
import { notify, notifyUsers, thoseWhoSee } from './notify';
import type { StoredCase } from './tables';

type NewEvent = Omit<Insertable<Tables['case_events']>, 'case_id' | 'status' | 'created_at'>;

/** The work of a user, of an applicant, or in the background of nobody. */
type Origin = Services & { caller?: Caller };

/** Writes the log entry alone. `after` is the case once the event has happened. */
function insertEvent({ caller, now }: Origin, tx: Db, after: StoredCase, event: NewEvent) {
  return tx
    .insertInto('case_events')
    .values({ user_id: caller?.id, ...event, case_id: after.id, status: after.status, created_at: now() })
    .returning(['id', 'kind', 'user_id'])
    .executeTakeFirstOrThrow();
}

/** Writes a log entry of the case itself, and its notifications. It is the caller's, unless it names a `user_id`. */
export async function recordEvent(
  origin: Origin,
  tx: Db,
  after: StoredCase,
  event: NewEvent & { kind: CoreEventKind },
  repeatsOpenCase = false,
): Promise<void> {
  await notify(origin, tx, after, await insertEvent(origin, tx, after, event), repeatsOpenCase);
}

interface Entry extends Pick<NewEvent, 'comment' | 'user_id'>, Pick<Changes, 'details' | 'money' | 'banks'> {
  /** Users to notify in place of the usual ones, if any of them still sees the case. */
  onlyFor?: number[];
}

/** The same for a feature's own kind of entry. */
export async function logEvent(origin: Origin, tx: Db, after: StoredCase, { kind }: FeatureEvent, entry: Entry = {}) {
  const { comment, user_id = origin.caller?.id, onlyFor = [], ...changes } = entry;
  const event = await insertEvent(origin, tx, after, { kind, comment, user_id, changes: packChanges(changes) });
  const readers = await thoseWhoSee(tx, after, onlyFor);
  if (readers.length > 0) await notifyUsers(origin, tx, event.id, readers);
  else await notify(origin, tx, after, event);
}
