import { type SqlBool, sql } from 'kysely';
import { characterCount } from '@/lib/domain/text';
import type { CaseSource, Db } from './database';

const LAST_CHARACTER = '\u{10FFFF}';

export async function createSearchIndex(db: Db): Promise<void> {
  const add = 'insert into case_search (rowid, search_text) values (new.position, new.search_text);';
  const remove =
    "insert into case_search (case_search, rowid, search_text) values ('delete', old.position, old.search_text);";
  const statements = [
    `create virtual table case_search using fts5(
       search_text, content = 'cases', content_rowid = 'position', columnsize = 0, tokenize = 'trigram case_sensitive 1')`,
    "create virtual table case_search_terms using fts5vocab(case_search, 'row')",
    `create trigger case_search_insert after insert on cases begin ${add} end`,
    `create trigger case_search_delete after delete on cases begin ${remove} end`,
    `create trigger case_search_update after update of search_text, submitted_day on cases
       when old.search_text <> new.search_text or old.position <> new.position begin ${remove} ${add} end`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

/** The index knows runs of three characters. A shorter term becomes every run that starts with it. */
async function indexedForms(db: Db, term: string): Promise<string[]> {
  if (characterCount(term) >= 3) return [term];
  const { rows } = await sql<{ term: string }>`
    select term from case_search_terms where term >= ${term} and term <= ${term + LAST_CHARACTER}`.execute(db);
  return rows.length > 0 ? rows.map((row) => row.term) : [term];
}

export async function searchCases(db: Db, terms: string[]): Promise<CaseSource> {
  // One letter or digit is in so many cases that reading them in order fills a page sooner.
  if (terms.some((term) => /^[a-z\d]$/.test(term))) {
    return { cases: db.selectFrom('cases'), position: sql.ref('cases.position') };
  }
  const forms = await Promise.all(terms.map((term) => indexedForms(db, term)));
  const phrases = forms.flat().map((form) => `"${form.replaceAll('"', '""')}"`);
  // A cross join makes SQLite walk the index first, in the order of its rowid.
  const joined = db
    .selectFrom(sql.table('case_search').as('found'))
    .crossJoin('cases')
    .where(sql<SqlBool>`found.search_text match ${phrases.join(' OR ')} and cases.position = found.rowid`);
  return { cases: joined as unknown as CaseSource['cases'], position: sql.ref('found.rowid') };
}
