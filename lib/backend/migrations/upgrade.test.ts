import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openBackend } from '../backend';
import { Sqlite } from '../platform/database/sqlite-driver';
import { openFirm } from '../testing/firm';
import { migrations } from './list';

function addMigration(up) {
  migrations['999-later'] = up;
  onTestFinished(() => delete migrations['999-later']);
}

test('SQLite data is copied before a migration changes it', async () => {
  const { portal } = await openFirm({ local: true });
  const folder = join(portal.settings.dataDir, 'before-migration');
  const name = `portal-${Object.keys(migrations).at(-1)}.sqlite`;
  addMigration((db) => db.updateTable('business').set({ name: 'Changed' }).execute());
  await portal.restart();
  expect(await readdir(folder)).toEqual([name]);
  const copy = new Sqlite(join(folder, name));
  expect(copy.prepare('select name from business').all()).toEqual([{ name: 'Teguh Advisory' }]);
  copy.close();
  expect(portal.sql('select name from business')).toEqual([{ name: 'Changed' }]);
});

test('a migration that fails changes nothing', async () => {
  const { portal } = await openFirm();
  addMigration(async (db) => {
    await db.updateTable('business').set({ name: 'Changed' }).execute();
    throw new Error('Half way');
  });
  await expect(openBackend(portal.settings)).rejects.toThrow('Half way');
  expect(portal.sql('select name from business')).toEqual([{ name: 'Teguh Advisory' }]);
});

test('data from a newer version is refused', async () => {
  const { portal } = await openFirm();
  portal.sql("insert into kysely_migration values ('999-later', '2030-01-01T00:00:00.000Z')");
  await expect(openBackend(portal.settings)).rejects.toThrow('newer version of the portal (migration 999-later)');
});
