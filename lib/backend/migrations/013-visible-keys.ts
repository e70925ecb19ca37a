import { sql } from 'kysely';
import type { AnyDb } from './schema';

// A search ignores these now, so a key that still held one, as after an emoji, would no longer be found.
// Where a case's name is spelled out a character to a line, the line goes too.
const UNSEEN = /(?<=\n)[\p{DI}\u2800\ufffc]\n|[\p{DI}\u2800\ufffc]/gu;

interface Row {
  id: number;
  held: string;
}

const BATCH = 1000;

const keys = [
  { table: 'cases', id: 'id', source: 'customer_name', key: 'search_text', isUnique: false },
  { table: 'users', id: 'id', source: 'name', key: 'name_key', isUnique: false },
  { table: 'branches', id: 'id', source: 'name', key: 'name_key', isUnique: true },
  { table: 'referral_codes', id: 'made_for_id', source: 'code', key: 'code_key', isUnique: true },
];

async function rewrite(db: AnyDb, names: (typeof keys)[number]): Promise<void> {
  const [table, id, source, key] = [names.table, names.id, names.source, names.key].map((name) => sql.id(name));
  for (let after: number | undefined = 0; after !== undefined; ) {
    const beyondAscii = sql<Row>`select ${id} as id, ${key} as held from ${table}
      where ${id} > ${after} and length(${source}) <> octet_length(${source}) order by ${id} limit ${BATCH}`;
    const rows: Row[] = (await beyondAscii.execute(db)).rows;
    for (const row of rows) {
      const visible = row.held.replace(UNSEEN, '');
      if (visible === row.held) continue;
      const next = visible.replace(/ +/g, ' ').replace(/^ | $/g, '');
      const isFree = names.isUnique ? sql`and not exists (select 1 from ${table} where ${key} = ${next})` : sql``;
      await sql`update ${table} set ${key} = ${next} where ${id} = ${row.id} ${isFree}`.execute(db);
    }
    after = rows.at(-1)?.id;
  }
}

export async function dropUnseenFromKeys(db: AnyDb): Promise<void> {
  for (const names of keys) await rewrite(db, names);
}
