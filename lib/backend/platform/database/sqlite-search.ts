import { type SqlBool, sql } from 'kysely';
import type { CaseSource, Db } from './database';

export async function createSearchIndex(db: Db): Promise<void> {
  const add = 'insert into case_search (rowid, search_text) values (new.position, new.search_text);';
  const remove =
    "insert into case_search (case_search, rowid, search_text) values ('delete', old.position, old.search_text);";
  const statements = [
    `create virtual table case_search using fts5(
       search_text, content = 'cases', content_rowid = 'position', columnsize = 0, tokenize = 'trigram case_sensitive 1')`,
    `create trigger case_search_insert after insert on cases begin ${add} end`,
    `create trigger case_search_delete after delete on cases begin ${remove} end`,
    `create trigger case_search_update after update of search_text, submitted_day on cases
       when old.search_text <> new.search_text or old.position <> new.position begin ${remove} ${add} end`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

export async function searchCases(db: Db, terms: string[]): Promise<CaseSource> {
  const phrases = terms.map((term) => `"${term.replaceAll('"', '""')}"`);
  // A cross join makes SQLite walk the index first, in the order of its rowid.
  const joined = db
    .selectFrom(sql.table('case_search').as('found'))
    .crossJoin('cases')
    .where(sql<SqlBool>`found.search_text match ${phrases.join(' OR ')} and cases.position = found.rowid`);
  return { cases: joined as unknown as CaseSource['cases'], position: sql.ref('found.rowid') };
}
