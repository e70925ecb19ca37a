import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { logInToDemo } from '../../bench/client';
import { findLosses, readTotals } from '../../bench/kills/find-losses';
import { findSqliteDamage } from '../../bench/kills/sqlite-damage';
import { writeUnderKills } from '../../bench/kills/write-under-kills';
import { Sqlite } from '../../lib/backend/platform/database/sqlite-driver';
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

test('the check notices lost rows, a lost file, other bytes and a broken reference', async ({ ownPortal }) => {
  const { dataDir, cases, losses } = await killRepeatedly(ownPortal, 1);
  const [withoutRows, withoutFile, withOtherBytes] = cases;
  const database = new Sqlite(join(dataDir, 'portal.sqlite'));
  database.exec(`
    pragma foreign_keys = off;
    delete from case_events where case_id = ${withoutRows.id} and kind = 'note';
    update fee_payments set case_id = 999999 where case_id = ${withoutRows.id};
  `);
  database.close();
  const folder = join(dataDir, 'documents');
  const fileId = withoutFile.documents[0].url.split('/').at(-1);
  const stored = readdirSync(folder, { recursive: true }).find((name) => name.includes(fileId));
  rmSync(join(folder, stored));
  withOtherBytes.documents[0].sha256 = withOtherBytes.documents[1].sha256;

  expect((await losses()).map((loss) => loss.split(':')[0])).toEqual([
    `Case ${withoutRows.id}, notes`,
    `Case ${withoutRows.id}, payments`,
    `Case ${withoutFile.id}`,
    `Case ${withOtherBytes.id}, documents`,
  ]);
  expect(findSqliteDamage(dataDir)).toContain('A row of fee_payments refers to a missing row of cases');
});
