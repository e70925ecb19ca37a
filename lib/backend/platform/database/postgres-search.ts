import { type SqlBool, sql } from 'kysely';
import type { CaseSource, Db } from './database';
import { contains } from './expressions';

const SAMPLE = 2000;
/** From this many in the sample on, reading the cases in order fills a page sooner than the index does. */
const COMMON = 10;

/** Not pg_trgm: it is an extension, and its letters depend on the locale. */
export async function createSearchIndex(db: Db): Promise<void> {
  const statements = [
    `create function runs_of_three(text) returns tsvector language sql immutable strict parallel safe cost 10000 as
       'select array_to_tsvector(array(select substr($1, start, 3) from generate_series(1, length($1) - 2) as start))'`,
    'create index case_search on cases using gin (runs_of_three(search_text)) with (gin_pending_list_limit = 512)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

const quoted = (run: string) => `'${run.replace(/['\\]/g, '$&$&')}'`;

/** All of a term's runs of three. */
function asQuery(term: string): string {
  const characters = [...term];
  return characters
    .slice(2)
    .map((_, start) => quoted(characters.slice(start, start + 3).join('')))
    .join(' & ');
}

async function isCommon(db: Db, terms: string[]): Promise<boolean> {
  const found = await db
    .selectFrom(db.selectFrom('cases').select('search_text').orderBy('position', 'desc').limit(SAMPLE).as('newest'))
    .select(sql.lit(1).as('found'))
    .where((eb) => eb.or(terms.map((term) => contains('search_text', term))))
    .limit(COMMON)
    .execute();
  return found.length === COMMON;
}

export async function searchCases(db: Db, terms: string[]): Promise<CaseSource> {
  const source = { cases: db.selectFrom('cases'), position: sql.ref<number>('cases.position') };
  if (await isCommon(db, terms)) return source;
  // As an array, the matches are found first. A join would tempt the planner to walk every case in order.
  const indexed = sql<SqlBool>`cases.position = any(array(
    select position from cases where runs_of_three(search_text) @@ ${terms.map(asQuery).join(' | ')}::tsquery))`;
  return { ...source, cases: source.cases.where(indexed) };
}
