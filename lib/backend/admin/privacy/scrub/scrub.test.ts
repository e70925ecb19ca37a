import { EventEmitter, once } from 'node:events';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { Sqlite } from '../../../platform/database/sqlite-driver';
import { openStorage } from '../../../platform/storage';
import { openFirm, PASSWORD } from '../../../testing/firm';
import { openPortal } from '../../../testing/portal';
import { foundOnDisk } from '../testing/found-on-disk';
import { besideOtherCalls } from './sqlite';

test('after 1,000 erasures of edited cases and a scrub, no name or IC of theirs is anywhere in DATA_DIR', async () => {
  const portal = await openPortal({ local: true });
  const { dataDir } = portal.settings;
  await portal.backend.seedDemo({ cases: 1500, password: PASSWORD });
  const master = await portal.logIn('master@demo.test', PASSWORD);
  const [kept, ...others] = portal.sql('select min(id) as id, customer_id_card_no as ic from cases group by ic');
  const customers = others.slice(0, 1000);
  expect(customers).toHaveLength(1000);

  const secrets = customers.map(({ ic }) => ic);
  // The demo's names recur, so each gets ones of their own. A row that grows moves, and leaves a copy behind.
  for (const name of ['Zq#first', 'Zq#second 陈美玲 binti Abdul Rahman']) {
    for (const { id } of customers) {
      const customer_name = name.replace('#', id);
      expect((await master.edit(id, { customer_name })).status).toBe(200);
      secrets.push(customer_name.split(' ')[0]);
    }
  }
  portal.sql("create virtual table indexed_terms using fts5vocab(case_search, 'row')");
  const indexedNames = () => portal.sql("select term from indexed_terms where term like 'zq%'");
  expect(indexedNames()).not.toEqual([]);
  portal.sql('analyze');
  await mkdir(join(dataDir, 'before-migration'));
  portal.sql('vacuum into ?', join(dataDir, 'before-migration', 'portal-001-team.sqlite'));
  for (const { id } of customers) await master.call('POST /loans/{id}/erase-customer', { params: { id } });
  expect(indexedNames()).toEqual([]);
  const unscrubbed = await readFile(join(dataDir, 'portal.sqlite'), 'latin1');
  expect(
    customers.some(({ ic }) => unscrubbed.includes(ic)),
    'erasure alone leaves remains',
  ).toBe(true);

  expect(await portal.backend.scrub()).toEqual({ erasures: 1000, isRewritten: true });
  expect(await foundOnDisk(dataDir, [kept.ic, ...secrets])).toEqual([kept.ic]);
  expect(await readdir(dataDir)).not.toContain('before-migration');
  expect(portal.sql('pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  expect(await master.all('GET /loans', { search: kept.ic })).toContainEqual(expect.objectContaining({ id: kept.id }));
  await master.note(kept.id, 'Still working');
}, 300_000);

test('the job scrubs only after an erasure, in a quiet moment of the night, or by day once overdue', async () => {
  const { portal, master, apply } = await openFirm();
  const erase = async () => master.call('POST /loans/{id}/erase-customer', { params: { id: await apply() } });
  async function scrubsBy(malaysianTime, meanwhile) {
    portal.setTime(`2026-06-${malaysianTime}:00+08:00`);
    await meanwhile?.();
    await portal.backend.runDueTasks();
    return portal.logs.filter(({ msg }) => msg === 'scrubbed').length;
  }
  expect(await scrubsBy('16T03:00')).toBe(0);
  expect(await scrubsBy('16T12:00', erase)).toBe(0);
  expect(await scrubsBy('16T23:00')).toBe(0);
  expect(await scrubsBy('17T03:00', () => master.call('GET /customers'))).toBe(0);
  const backUp = (at) =>
    portal.sql(
      `insert into backups (state, is_nightly, lost_documents, created_at, alive_at) values ('running', 1, 0, ${at}, ${at})`,
    );
  expect(await scrubsBy('17T03:15', () => backUp(portal.settings.now().getTime()))).toBe(0);
  expect(await scrubsBy('17T03:30')).toBe(1);
  expect(await scrubsBy('17T03:45')).toBe(1);
  expect(await scrubsBy('17T12:00', erase)).toBe(1);
  expect(await scrubsBy('19T13:00')).toBe(2);
});

test('during a long scrub reads go on, and a write is refused without waiting', async () => {
  const { settings } = await openPortal({ local: true });
  const { db } = await openStorage(settings);
  const scrubber = new Sqlite(join(settings.dataDir, 'portal.sqlite'));
  onTestFinished(() => db.destroy());
  const patience = async () => (await sql`pragma busy_timeout`.execute(db)).rows[0].timeout;
  const write = () => db.insertInto('unscrubbed_erasures').values({ created_at: 0 }).execute();
  const usual = await patience();

  const steps = new EventEmitter();
  const done = besideOtherCalls(db, async () => {
    scrubber.exec('begin immediate');
    steps.emit('started');
    await once(steps, 'finish');
  });
  await once(steps, 'started');
  expect(await db.selectFrom('cases').selectAll().execute()).toEqual([]);
  expect(await patience()).toBe(0);
  await expect(write()).rejects.toMatchObject({ code: 'SQLITE_BUSY' });

  scrubber.close();
  steps.emit('finish');
  await done;
  expect(await patience()).toBe(usual);
  await write();
});
