import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { logInToDemo } from '../../bench/client';
import { findLosses, readTotals } from '../../bench/kills/find-losses';
import { findSqliteDamage } from '../../bench/kills/sqlite-damage';
import { writeUnderKills } from '../../bench/kills/write-under-kills';
import { expect } from '../support/fixtures';
import { DEMO_PASSWORD } from '../support/server';
import { test } from './fixtures';

const KILLS = 20;

async function killRepeatedly(ownPortal, kills, settings = {}) {
  const portal = await ownPortal(['demo', '--cases', '1'], { RATE_LIMITS: 'off', ...settings });
  const master = await logInToDemo(portal.url, 'master', DEMO_PASSWORD);
  const before = await readTotals(master);
  const killable = { kill: () => portal.stop('SIGKILL'), start: portal.start };
  const { cases } = await writeUnderKills(killable, master, { kills, seed: 1 });
  return { dataDir: portal.dataDir, cases, losses: () => findLosses(master, cases, before) };
}

test(`on SQLite and the disk, ${KILLS} rounds of kill -9 lose nothing that was acknowledged`, async ({ ownPortal }) => {
  const { dataDir, losses } = await killRepeatedly(ownPortal, KILLS);
  expect(await losses()).toEqual([]);
  expect(findSqliteDamage(dataDir)).toEqual([]);
});

test(`on PostgreSQL and S3, ${KILLS} rounds of kill -9 lose nothing that was acknowledged`, async ({
  ownPortal,
  remote,
}) => {
  const { losses } = await killRepeatedly(ownPortal, KILLS, remote);
  expect(await losses()).toEqual([]);
});

test('the check notices a lost note, a lost payment, a changed document and a broken reference', async ({
  ownPortal,
}) => {
  const { dataDir, cases, losses } = await killRepeatedly(ownPortal, 1);
  const [{ id, documents }] = cases;
  const database = new Sqlite(join(dataDir, 'portal.sqlite'));
  database.exec(`
    pragma foreign_keys = off;
    delete from case_events where case_id = ${id} and kind = 'note';
    update fee_payments set case_id = 999999 where case_id = ${id};
  `);
  database.close();
  const fileId = documents[0].url.split('/').at(-1);
  const folder = join(dataDir, 'documents');
  const path = readdirSync(folder, { recursive: true }).find((name) => name.endsWith(fileId));
  writeFileSync(join(folder, path), readFileSync(join(folder, path)).reverse());

  const parts = (await losses()).map((loss) => loss.split(':')[0]);
  expect(parts).toEqual([`Case ${id}, documents`, `Case ${id}, notes`, `Case ${id}, payments`]);
  expect(findSqliteDamage(dataDir)).toContain('A row of fee_payments refers to a missing row of cases');
});
