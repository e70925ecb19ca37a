import { join } from 'node:path';
import pg from 'pg';
import { runSql } from '../../lib/backend/testing/run-sql';
import { startPgBouncer } from '../../scripts/services/pgbouncer.mjs';
import { expect, logIn } from '../support/fixtures';
import { test } from './daemons';

const RUNNING = { status: 1, output: expect.stringContaining('A portal is running') };
const RESTORED = { status: 0, output: expect.stringContaining('Restored the backup') };

/** Each transaction takes a connection of its own, which PgBouncer then keeps and hands out in turn. */
async function fillPool(url) {
  const clients = Array.from({ length: 7 }, () => new pg.Client(url));
  for (const client of clients) await client.connect().then(() => client.query('begin'));
  for (const client of clients) await client.query('commit').then(() => client.end());
}

test.describe.configure({ mode: 'parallel' });

for (const mode of ['transaction', 'session']) {
  test(`behind PgBouncer in ${mode} mode, a restore is refused while the portal runs and only then`, async ({
    daemon,
    remote,
    ownPortal,
    playwright,
  }) => {
    const pooler = await daemon(startPgBouncer, remote.DATABASE_URL, mode);
    const portal = await ownPortal(['demo', '--cases', '3'], { ...remote, DATABASE_URL: pooler.url });
    const file = join(portal.dataDir, 'backup.tar');
    const restore = () => portal.command('restore', file, '--overwrite');
    expect(await portal.command('backup', file)).toMatchObject({ status: 0 });

    expect(await restore()).toEqual(RUNNING);
    await portal.stop('SIGKILL');
    expect(await restore()).toEqual(RESTORED);

    await portal.start();
    await logIn(await playwright.request.newContext({ baseURL: portal.url }), 'master');
  });
}

test("instances that migrate together leave no lock on PgBouncer's connections", async ({
  daemon,
  remote,
  ownPortal,
}) => {
  const pooler = await daemon(startPgBouncer, remote.DATABASE_URL, 'transaction');
  await fillPool(pooler.url);
  const instances = await Promise.all([1, 2].map(() => ownPortal(['start'], { ...remote, DATABASE_URL: pooler.url })));
  await Promise.all(instances.map((portal) => portal.stop()));

  const locks = `select objid from pg_locks join pg_database on database = pg_database.oid
    where locktype = 'advisory' and datname = current_database()`;
  expect(runSql({ databaseUrl: remote.DATABASE_URL }, locks)).toEqual([]);
});
