import { type InferResult, sql } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import type { Input } from '@/lib/contract/read-request';
import type { Viewer } from '@/lib/domain/case-rights';
import { approvedGroups } from '@/lib/domain/status-groups';
import { isSeenBy, ledIn } from '../../applicant/prospects/access';
import type { Db } from '../../platform/database/database';
import { count, countWhere, percentOf } from './sums';

/** Erased prospects count too, or every source would look better after a year. */
export function selectSources(db: Db, viewer: Viewer, query: Input<'GET /reports'>['query']) {
  const { user_id, branch_id, date_from = '0000', date_to = '9999' } = query;
  return db
    .selectFrom('prospects')
    .leftJoin('cases', 'cases.id', 'prospects.case_id')
    .select(['source', count.as('prospects'), countWhere(sql`state = 'converted'`).as('applied')])
    .select(countWhere(sql`status_group in (${sql.join(approvedGroups)})`).as('approved'))
    .select(countWhere(sql`state = 'lost'`).as('lost'))
    .where(isSeenBy(viewer))
    .where((eb) =>
      eb.and([...(user_id ? [eb('prospects.lead_id', '=', user_id)] : []), ...(branch_id ? [ledIn(branch_id)] : [])]),
    )
    .where('saved_on', '>=', date_from)
    .where('saved_on', '<=', date_to)
    .groupBy('source');
}

export function presentSources(rows: InferResult<ReturnType<typeof selectSources>>): Reports['sources'] {
  return rows
    .map((row) => ({ ...row, conversion_percent: percentOf(row.applied, row.prospects) ?? 0 }))
    .sort(
      (a, b) => b.applied - a.applied || b.prospects - a.prospects || String(a.source).localeCompare(String(b.source)),
    );
}
