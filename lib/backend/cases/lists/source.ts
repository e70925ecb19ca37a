import { sql } from 'kysely';
import type { Database } from '../../platform/database/database';
import { keyFor } from '../core/search-keys';
import type { CaseFilter } from './filter';
import { casesThrough } from './indexes';
import { type CaseSource, searchCases } from './search-index';

/** Up to here, sorting all the matches is quicker than reading cases in order until a page is full. */
export const FEW = 3000;

type Counted = { limit(count: number): { offset(count: number): { executeTakeFirst(): Promise<unknown> } } };

const areFew = async (rows: Counted) => !(await rows.limit(1).offset(FEW).executeTakeFirst());

/** Where the reading of a filter's cases starts. Undefined where the indexes of the order do best. */
export async function narrowSource(
  database: Database,
  { search, atLender }: CaseFilter,
  isNewestFirst: boolean,
): Promise<CaseSource | undefined> {
  const position = sql.ref<number>('cases.position');
  if (search && 'id' in search) return { cases: casesThrough(database, null), position };
  const keys = search?.terms.map(keyFor);
  if (keys?.every((key) => key !== undefined)) {
    const found = await searchCases(database, keys);
    if (isNewestFirst || (await areFew(found.cases.select(sql.lit(1).as('found'))))) return found;
  }
  if (!atLender || !(await areFew(atLender))) return undefined;
  return { cases: casesThrough(database, null).where('cases.id', 'in', atLender), position };
}
