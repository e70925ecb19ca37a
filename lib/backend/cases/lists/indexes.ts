import { sql } from 'kysely';
import type { Database } from '../../platform/database/database';
import type { CaseFilter, Way } from './filter';
import type { CaseSource } from './search-index';

/** SQLite has no statistics that tell which index is the small one, so it is told. With null it goes by the ids. */
export function casesThrough({ db, engine }: Database, index: string | null | undefined): CaseSource['cases'] {
  if (index === undefined || engine !== 'sqlite') return db.selectFrom('cases');
  const hint = index === null ? sql`not indexed` : sql`indexed by ${sql.id(index)}`;
  return db.selectFrom(sql`(select * from cases ${hint})`.as('cases')) as CaseSource['cases'];
}

/** A lead's or an assignee's cases, branch by branch. */
export const indexByBranch = ({ owner }: Way) =>
  owner === 'lead_id' || owner === 'assignee_id' ? `cases_by_${owner}_branch_id` : null;

/** The index that holds a filter's cases in order. Undefined where one over all cases does, which is found unaided. */
export function indexFor(filter: CaseFilter, isByWait: boolean, way: Way | undefined): string | undefined {
  const { open, unassigned, group, branchIds } = filter;
  const owner = way?.owner ?? (branchIds?.length === 1 ? 'branch_id' : undefined);
  const named = (family: string, first = owner) => (first ? `${family}_${first}` : family);
  if (isByWait) return named('cases_waiting', unassigned ? 'assignee_id' : owner);
  if (unassigned && owner) return named('cases_unassigned');
  if (open && !group) return named('cases_watched', unassigned ? 'assignee_id' : owner);
  if (!way || !branchIds || group) return undefined;
  // The branch's own index would be read to its end for someone who has few cases there.
  return indexByBranch(way) ?? named('cases_by');
}
