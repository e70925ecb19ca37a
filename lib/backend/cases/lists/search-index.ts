import type { Expression, SelectQueryBuilder } from 'kysely';
import { type SqlBool, sql } from 'kysely';
import type { Database, Db, Tables } from '../../platform/database/database';
import { contains } from '../../platform/database/expressions';

export interface CaseSource {
  cases: SelectQueryBuilder<Tables, 'cases', object>;
  /** `cases.position`, as the column that the engine can walk in order. */
  position: Expression<number>;
}

function searchSqlite(db: Db, terms: string[]): CaseSource {
  const phrases = terms.map((term) => `"${term.replaceAll('"', '""')}"`);
  // A cross join makes SQLite walk the index first, in the order of its rowid.
  const joined = db
    .selectFrom(sql.table('case_search').as('found'))
    .crossJoin('cases')
    .where(sql<SqlBool>`found.search_text match ${phrases.join(' OR ')} and cases.position = found.rowid`);
  return { cases: joined as unknown as CaseSource['cases'], position: sql.ref('found.rowid') };
}

const SAMPLE = 2000;
/** From this many in the sample on, reading the cases in order fills a page sooner than the index does. */
const COMMON = 10;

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

async function searchPostgres(db: Db, terms: string[]): Promise<CaseSource> {
  const source = { cases: db.selectFrom('cases'), position: sql.ref<number>('cases.position') };
  if (await isCommon(db, terms)) return source;
  // As an array, the matches are found first. A join would tempt the planner to walk every case in order.
  const indexed = sql<SqlBool>`cases.position = any(array(
    select position from cases where runs_of_three(search_text) @@ ${terms.map(asQuery).join(' | ')}::tsquery))`;
  return { ...source, cases: source.cases.where(indexed) };
}

/** Narrows the cases to at least those whose `search_text` holds one of the terms, each of three characters or more. */
export async function searchCases({ db, engine }: Database, terms: string[]): Promise<CaseSource> {
  return engine === 'sqlite' ? searchSqlite(db, terms) : searchPostgres(db, terms);
}
