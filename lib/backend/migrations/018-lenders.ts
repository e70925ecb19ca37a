import { sql } from 'kysely';
import { type AnyDb, createTableWithId, primaryKey, refersTo, required, unique } from './schema';

const SHIPPED =
  `Maybank, CIMB, Public Bank, RHB, Hong Leong Bank, Bank Islam, AmBank, UOB, HSBC, OCBC, Standard Chartered,
  Alliance Bank, Bank Rakyat, Bank Muamalat, Agrobank, BSN, Affin, MBSB, Co-opbank Pertama, Koperasi Tentera,
  Koperasi Polis, Koperasi Ukhwah`.split(/,\s+/);

function keyOf(name: string): string {
  const folded = name
    .replace(/[\p{Cf}\p{DI}\u2800\ufffc]/gu, '')
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/\s+/g, ' ');
  return folded.replace(/[\s.,'()\p{Pd}]/gu, '') || folded;
}

/** The submissions keep their text. Of several spellings, the one that is used most names the lender. */
async function addLenders(db: AnyDb): Promise<void> {
  const [business] = (await sql<{ created_at: number }>`select created_at from business`.execute(db)).rows;
  // Set-up adds them to a new portal, and a restore needs its tables empty.
  if (!business) return;
  const used = sql<{ bank: string }>`select bank from bank_submissions group by bank order by count(*) desc, min(id)`;
  for (const name of new Set([...SHIPPED, ...(await used.execute(db)).rows.map(({ bank }) => bank)])) {
    const key = keyOf(name);
    await sql`insert into lenders (name, name_key, created_at) values (${name}, ${key}, ${business.created_at})
      on conflict (name_key) do nothing`.execute(db);
    await sql`insert into lender_names (name, name_key, lender_id)
      values (${name}, ${key}, (select id from lenders where name_key = ${key}))`.execute(db);
  }
}

export async function createLenderTables(db: AnyDb): Promise<void> {
  const statements = [
    createTableWithId(db, 'lenders')
      .addColumn('name', 'text', required)
      .addColumn('name_key', 'text', unique)
      .addColumn('rate_bp', 'integer')
      .addColumn('rate_type', 'text')
      .addColumn('ceiling_percent', 'integer')
      .addColumn('basis', 'text')
      .addColumn('max_months', 'integer')
      .addColumn('min_amount_sen', 'bigint')
      .addColumn('max_amount_sen', 'bigint')
      .addColumn('min_income_sen', 'bigint')
      .addColumn('max_age', 'integer')
      .addColumn('employer_types', 'text', (column) => required(column).defaultTo('[]'))
      .addColumn('contacts', 'text', (column) => required(column).defaultTo('[]'))
      .addColumn('note', 'text')
      .addColumn('is_retired', 'integer', (column) => required(column).defaultTo(0))
      .addColumn('version', 'integer', (column) => required(column).defaultTo(1))
      .addColumn('changed', 'text')
      .addColumn('created_at', 'bigint', required),
    db.schema
      .createTable('lender_names')
      .addColumn('name', 'text', primaryKey)
      .addColumn('name_key', 'text', required)
      .addColumn('lender_id', 'integer', refersTo('lenders')),
    db.schema.createIndex('lender_names_by_key').on('lender_names').column('name_key'),
    db.schema.createIndex('bank_submissions_by_bank').on('bank_submissions').columns(['bank', 'id', 'outcome']),
  ];
  for (const statement of statements) await statement.execute();
  await addLenders(db);
}
