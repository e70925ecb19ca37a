import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { prepared, preparedPerArguments } from './prepared';
import { openSqlite } from './sqlite';

async function openWithNumbers(count) {
  const folder = await mkdtemp(join(tmpdir(), 'prepared-'));
  const { db } = await openSqlite(join(folder, 'numbers.sqlite'));
  onTestFinished(() => db.destroy().then(() => rm(folder, { recursive: true })));
  await sql`create table numbers (n integer)`.execute(db);
  await db
    .insertInto('numbers')
    .values(Array.from({ length: count }, (_, n) => ({ n })))
    .execute();
  return db;
}

const among = (db, wanted, least) =>
  db.selectFrom('numbers').select('n').where('n', '>=', least).where('n', '<>', 7).where('n', 'in', wanted);

test('each call has its own values, and the text is made once for each length of a list', async () => {
  const db = await openWithNumbers(10);
  const build = vi.fn(among);
  const find = prepared(build);
  expect(await find(db, [1, 2, 7], 2)).toEqual([{ n: 2 }]);
  expect(await find(db, [3, 4, 5], 4)).toEqual([{ n: 4 }, { n: 5 }]);
  expect(await find(db, [9], 0)).toEqual([{ n: 9 }]);
  expect(build).toHaveBeenCalledTimes(2);
});

test('a text that is made once for its arguments still reads the rows of the moment', async () => {
  const db = await openWithNumbers(3);
  const build = vi.fn((database, { wanted, least }) => among(database.db, wanted, least + 1));
  const find = preparedPerArguments(build);
  expect(await find({ db }, { wanted: [1, 2, 3], least: 1 })).toEqual([{ n: 2 }]);
  expect(await find({ db }, { wanted: [1, 2, 3], least: 0 })).toEqual([{ n: 1 }, { n: 2 }]);
  await db.insertInto('numbers').values({ n: 3 }).execute();
  expect(await find({ db }, { wanted: [1, 2, 3], least: 1 })).toEqual([{ n: 2 }, { n: 3 }]);
  expect(build).toHaveBeenCalledTimes(2);
});

test('it reads from the database or the transaction that it is given', async () => {
  const [small, large] = [await openWithNumbers(1), await openWithNumbers(3)];
  const find = prepared(among);
  expect([await find(small, [2], 0), await find(large, [2], 0)]).toEqual([[], [{ n: 2 }]]);
  await small.transaction().execute(async (tx) => {
    await tx.insertInto('numbers').values({ n: 2 }).execute();
    expect(await find(tx, [2], 0)).toEqual([{ n: 2 }]);
  });
});
