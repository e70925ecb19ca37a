import { sql } from 'kysely';
import type { StaffContext } from '../../platform/context';
import { stillWanted } from '../../platform/database/read-aside';
import { askerOf } from '../../platform/pool/turns';
import { askedLast, type CaseFilter, matches } from './filter';
import { casesThrough } from './indexes';
import { selectCount, totalsCanCount } from './read-totals';

/** How every stored mobile number begins. */
const MOBILE_PREFIX = '601';

/**
 * "01", which is typed on the way to any mobile number, finds nearly every case. Its count is the total, less the few
 * cases without such a number that it misses. Undefined for any other search, and where the totals cannot tell.
 */
export async function countMobiles(context: StaffContext, { search, ...others }: CaseFilter) {
  if (!(search && 'terms' in search && search.terms.some((term) => MOBILE_PREFIX.includes(term)))) return undefined;
  if (!(await totalsCanCount(context.db, others))) return undefined;
  const missed = casesThrough(context, 'cases_without_mobile')
    .select(sql<number>`count(*)`.as('total'))
    // Word for word as in that index.
    .where(sql<boolean>`search_text not like ${sql.lit(`%${MOBILE_PREFIX}%`)}`)
    .where(stillWanted(context, 'cases.id'))
    .where(askedLast(sql`${matches(others)} and not ${matches({ userIds: [], search })}`));
  const [[all], [counted]] = await context.readAside(askerOf(context), selectCount(context.db, others), missed);
  return Number(all?.total) - Number(counted?.total);
}
