import { type Expression, sql } from 'kysely';
import { openGroups, statusGroupKeys } from '@/lib/domain/status-groups';
import type { Database } from '../../platform/database/database';
import { DAY } from '../../platform/durations';
import type { Slice } from '../../platform/paging';
import { asPosition, type CaseFilter, type Condition } from './filter';
import { findNewest, findPositions } from './find';

export interface WaitingSlice extends Slice {
  /** Since when the row at `after` had waited. Left out once the closed cases have begun. */
  since?: number;
}

const closedGroups = statusGroupKeys.filter((group) => !openGroups.includes(group));

export function findOpenByWait(database: Database, filter: CaseFilter, slice: WaitingSlice) {
  const { since, after = 0 } = slice;
  function rest(position: Expression<number>): Condition[] {
    if (since !== undefined) {
      return [sql`(status_since, ${position}) > (${asPosition(since)}, ${asPosition(after)})`];
    }
    // No case has had its status since before it was submitted, so the index need not be read from its start.
    return filter.from ? [sql`status_since >= ${asPosition(Date.parse(filter.from) - DAY)}`] : [];
  }
  return findPositions(database, { ...filter, open: true }, slice, { by: 'status_since', rest });
}

/** A closed case does not wait, so those follow, newest first. */
export async function findLongestWaiting(database: Database, filter: CaseFilter, slice: WaitingSlice) {
  const { after, since, offset, limit } = slice;
  const end = offset + limit;
  const groups = filter.group ? [filter.group] : statusGroupKeys;
  const isAmongClosed = after !== undefined && since === undefined;
  const hasOpen = !isAmongClosed && groups.some((group) => openGroups.includes(group));
  const open = hasOpen ? await findOpenByWait(database, filter, { after, since, offset: 0, limit: end }) : [];

  const hasClosed = open.length < end && !filter.open && groups.some((group) => closedGroups.includes(group));
  const remaining = { after: isAmongClosed ? after : undefined, offset: 0, limit: end - open.length };
  const isClosed = sql<boolean>`cases.status_group in (${sql.join(closedGroups)})`;
  const closed = hasClosed ? await findNewest(database, filter, remaining, isClosed) : [];
  return [...open, ...closed].slice(offset);
}
