import { type Expression, type NotNull, type SqlBool, sql } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import type { Viewer } from '@/lib/domain/case-rights';
import { isHq } from '@/lib/domain/roles';
import type { Db } from '../../platform/database/database';

export const ledIn = (branchIds: number[]): Expression<SqlBool> =>
  sql`prospects.lead_id in (select id from users where branch_id in (${sql.join(branchIds)}))`;

/** A prospect is seen, and may be changed, by its lead, the manager of the lead's branch and HQ. */
export function isSeenBy({ id, role, branchId }: Viewer): Expression<SqlBool> {
  if (isHq(role)) return sql`true`;
  return role === 'manager' ? ledIn([branchId]) : sql`prospects.lead_id = ${id}`;
}

export const openProspectsOf = (leadId: number): Expression<SqlBool> =>
  sql`prospects.lead_id = ${leadId} and prospects.state = 'open' and prospects.name is not null`;

export const prospectNotFound = () => new ApiError('not_found', 'Prospect not found');

/** Those that are not erased, with their leads. */
export const selectProspects = (db: Db) =>
  db
    .selectFrom('prospects')
    .innerJoin('users as lead', 'lead.id', 'prospects.lead_id')
    .selectAll('prospects')
    .select(['lead.name as lead_name', 'lead.status as lead_status'])
    .where('prospects.name', 'is not', null)
    .$narrowType<{ name: NotNull; phone: NotNull }>();

/** One that the viewer may not see looks like one that does not exist. */
export const openProspect = (db: Db, viewer: Viewer, id: number) =>
  selectProspects(db).where('prospects.id', '=', id).where(isSeenBy(viewer)).executeTakeFirstOrThrow(prospectNotFound);

export type LedProspect = Awaited<ReturnType<typeof openProspect>>;
