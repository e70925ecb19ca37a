import type { Insertable } from 'kysely';
import { notify } from '../notifications/notify';
import type { StaffContext } from '../platform/context';
import type { Db } from '../platform/database/database';
import type { Tables } from '../platform/database/tables';
import type { StoredCase } from './access';

type NewEvent = Omit<Insertable<Tables['case_events']>, 'case_id' | 'status'>;

export const byCaller = ({ caller, now }: StaffContext) => ({ user_id: caller.id, created_at: now() });

/** Writes the log entry alone. `after` is the case once the event has happened. */
export function insertEvent(tx: Db, after: StoredCase, event: NewEvent) {
  return tx
    .insertInto('case_events')
    .values({ ...event, case_id: after.id, status: after.status })
    .returning(['id', 'kind', 'user_id'])
    .executeTakeFirstOrThrow();
}

/** Writes the log entry and its notifications. */
export async function recordEvent(tx: Db, after: StoredCase, event: NewEvent, repeatsOpenCase = false): Promise<void> {
  await notify(tx, after, await insertEvent(tx, after, event), repeatsOpenCase);
}
