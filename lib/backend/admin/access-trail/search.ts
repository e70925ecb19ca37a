import { TZDate } from '@date-fns/tz';
import { type Expression, type SqlBool, sql } from 'kysely';
import { invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import type { CalendarDate } from '@/lib/domain/calendar';
import { filterFor } from '../../cases/lists/filter';
import { findCases } from '../../cases/lists/list';
import { trailActions } from '../../firm/trail/actions';
import { type Operation, type StaffContext, toInstant } from '../../platform/context';
import { pageOf, sliceFor } from '../../platform/paging';

const MOST_CASES = 200;

type Query = Input<'GET /access-trail'>['query'];
type Condition = Expression<SqlBool>;

function startOfDay(date: CalendarDate, timeZone: string, daysLater = 0): number {
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
  return new TZDate(year, month - 1, day + daysLater, timeZone).getTime();
}

/** The customer's cases, and the exports since the first of them, since any of those may hold the customer. */
async function waysToCustomer(context: StaffContext, search: string): Promise<Condition[]> {
  const cases = await findCases(context, filterFor(context.caller, { search }), { offset: 0, limit: MOST_CASES + 1 });
  if (cases.length > MOST_CASES) {
    throw invalidFields({ search: `More than ${MOST_CASES} cases match. Please type more of the name, IC or phone.` });
  }
  if (cases.length === 0) return [];
  return [
    sql`case_id in (${sql.join(cases.map(({ id }) => id))})`,
    sql`action = 'exported' and created_at >= ${Math.min(...cases.map(({ created_at }) => created_at))}`,
  ];
}

/** An entry matches by one of these. Each has an index of its own, which an `or` would leave unused. */
async function waysIn(context: StaffContext, { search, user_id }: Query): Promise<Condition[][]> {
  if (!search) return user_id ? [[sql`user_id = ${user_id}`], [sql`subject_id = ${user_id}`]] : [[]];
  // The addition keeps the planner from the user's index, which is the longer read.
  const byUser: Condition[] = user_id ? [sql`user_id + 0 = ${user_id}`] : [];
  return (await waysToCustomer(context, search)).map((way) => [way, ...byUser]);
}

async function findIds(context: StaffContext, query: Query): Promise<number[]> {
  const { after, offset, limit } = sliceFor(query);
  const { timeZone } = context.settings;
  const period: Condition[] = [];
  if (query.date_from) period.push(sql`created_at >= ${startOfDay(query.date_from, timeZone)}`);
  if (query.date_to) period.push(sql`created_at < ${startOfDay(query.date_to, timeZone, 1)}`);
  if (after !== undefined) {
    period.push(sql`(created_at, id) < (select created_at, id from access_trail where id = cast(${after} as bigint))`);
  }
  const [first, ...others] = (await waysIn(context, query)).map((way) => {
    const newest = context.db
      .selectFrom('access_trail')
      .select(['created_at', 'id'])
      .where((eb) => eb.and([...way, ...period]))
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc')
      .limit(offset + limit);
    return context.db.selectFrom(newest.as('way')).select(['created_at', 'id']);
  });
  if (!first) return [];
  const found = await others
    .reduce((all, way) => all.union(way), first)
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return found.map(({ id }) => id);
}

export const searchTrail: Operation<'GET /access-trail'> = async (context, { query }) => {
  const ids = await findIds(context, query);
  const found = await context.db
    .selectFrom('access_trail as entry')
    .leftJoin('users as actor', 'actor.id', 'entry.user_id')
    .leftJoin('users as subject', 'subject.id', 'entry.subject_id')
    .leftJoin('cases', 'cases.id', 'entry.case_id')
    .select(['entry.id', 'entry.id as cursor', 'action', 'detail', 'entry.address', 'entry.created_at'])
    .select(['entry.user_id', 'actor.name as user_name', 'subject_id', 'subject.name as subject_name'])
    .select(['entry.case_id', 'cases.customer_name', 'cases.id as found_case'])
    .where((eb) => (ids.length > 0 ? eb('entry.id', 'in', ids) : eb.lit(false)))
    .orderBy('entry.created_at', 'desc')
    .orderBy('entry.id', 'desc')
    .execute();
  return pageOf(context.request, query, found, ({ cursor, created_at, found_case, ...entry }) => ({
    ...entry,
    ...(entry.case_id !== found_case && { is_case_removed: true }),
    text: trailActions[entry.action],
    created_at: toInstant(created_at),
  }));
};
