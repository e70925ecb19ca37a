import type { Insertable } from 'kysely';
import type { Db, Tables } from '../../../platform/database/database';
import { inBatches } from '../../../platform/database/expressions';
import type { Changes } from '../changes';
import { packChanges } from '../changes';
import { notify, notifyUsers, thoseWhoSee } from '../notify';
import type { StoredCase } from '../tables';
import type { Actor } from './actor';

type EventRow = Insertable<Tables['case_events']>;

/** An entry for a case's log, and who hears of it. */
export interface CaseEntry extends Omit<EventRow, 'id' | 'case_id' | 'status' | 'changes' | 'created_at'>, Changes {
  /** Users to notify in place of the usual ones, if any of them still sees the case. */
  onlyFor?: number[];
  /** Nobody is notified, as in bulk work. */
  isQuiet?: boolean;
  /** HQ is warned that an earlier case with this IC is still open. */
  repeatsOpenCase?: boolean;
}

export interface Logged {
  /** The case once it has happened. */
  after: StoredCase;
  entry: CaseEntry;
}

function rowOf({ userId, writer }: Actor, { after, entry }: Logged): EventRow {
  const {
    fields,
    money,
    added,
    removed,
    details,
    cause,
    banks,
    effects,
    before,
    onlyFor,
    isQuiet,
    repeatsOpenCase,
    ...columns
  } = entry;
  const changes = packChanges({ fields, money, added, removed, details, cause, banks, effects, before });
  return { user_id: userId, ...columns, changes, case_id: after.id, status: after.status, created_at: writer.now() };
}

export async function writeEntries(actor: Actor, tx: Db, logged: Logged[]): Promise<void> {
  for (const batch of inBatches(logged)) {
    const rows = batch.map((one) => rowOf(actor, one));
    const events = await tx
      .insertInto('case_events')
      .values(rows)
      .returning(['id', 'case_id', 'kind', 'user_id'])
      .execute();
    events.sort((a, b) => a.id - b.id);
    for (const [index, { after, entry }] of batch.entries()) {
      const event = events[index];
      if (!event || entry.isQuiet) continue;
      const readers = await thoseWhoSee(tx, after, entry.onlyFor ?? []);
      if (readers.length > 0) await notifyUsers(actor.writer, tx, event, readers);
      else await notify(actor.writer, tx, after, event, entry.repeatsOpenCase);
    }
  }
}
