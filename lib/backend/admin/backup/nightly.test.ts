import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openBackend } from '../../backend';
import { noProgress } from '../../platform/progress';
import { openFirm, PASSWORD, setupForm } from '../../testing/firm';
import { DAY, HOUR, MINUTE, openPortal } from '../../testing/portal';
import { scratchFolder } from './testing/archives';
import { verifyBackup } from './verify';

async function openWithBackups(folder) {
  const { portal } = await openFirm({ nightlyBackup: { folder, sessionSecret: () => 'the secret' } });
  async function status() {
    const master = await portal.logIn('master@teguh.test', PASSWORD);
    return (await master.call('GET /backups/status')).data;
  }
  async function after(milliseconds) {
    portal.wait(milliseconds);
    await portal.backend.runDueTasks();
  }
  return { portal, status, after };
}

test('one instance backs up each night at two, and the last 14 are kept', async () => {
  const folder = await scratchFolder();
  const { portal, status, after } = await openWithBackups(folder);
  for (const name of ['by-hand.tar', 'loan-portal-2026-06-01.tar.part']) await writeFile(join(folder, name), '');
  const twin = await openBackend(portal.settings);
  const first = portal.backend.runDueTasks();
  // They race on PostgreSQL. Two SQLite connections in one thread would only block each other.
  if (!portal.remote) await first;
  await Promise.all([first, twin.runDueTasks()]);
  await twin.close();
  await after(13 * HOUR + 58 * MINUTE);
  expect(portal.sql('select state from backups')).toEqual([{ state: 'done' }]);
  expect(await readdir(folder)).toEqual(['by-hand.tar', 'loan-portal-2026-06-15.tar']);

  await after(2 * MINUTE);
  expect(await status()).toEqual({
    last_success: { at: '2026-06-15T18:00:00.000Z', lost_documents: 0 },
    failure: null,
  });
  for (let night = 0; night < 14; night++) await after(DAY);
  const nights = Array.from({ length: 14 }, (_, index) => `loan-portal-2026-06-${17 + index}.tar`);
  expect(await readdir(folder)).toEqual(['by-hand.tar', ...nights]);
  const latest = { file: join(folder, nights.at(-1)), identities: [], keys: [] };
  expect((await verifyBackup(latest, noProgress)).sessionSecret).toBe('the secret');
});

test('the first backup follows the set-up at once', async () => {
  const folder = await scratchFolder();
  const portal = await openPortal({ nightlyBackup: { folder, sessionSecret: () => 'the secret' } });
  await portal.backend.runDueTasks();
  expect(await readdir(folder)).toEqual([]);

  await portal.client().call('POST /setup', { body: { ...setupForm, token: await portal.backend.newSetupToken() } });
  await portal.backend.runDueTasks();
  expect(await readdir(folder)).toEqual(['loan-portal-2026-06-15.tar']);
});

test('the master sees a failure, and it is tried again after an hour', async () => {
  const folder = join(await scratchFolder(), 'nightly');
  await writeFile(folder, 'in the way');
  const { portal, status, after } = await openWithBackups(folder);
  await after(0);
  expect(await status()).toMatchObject({
    last_success: null,
    failure: { reason: 'A folder could not be used (EEXIST).' },
  });
  expect(portal.logs.splice(0)).toMatchObject([{ kind: 'nightly_backup', msg: 'task failed' }]);

  await rm(folder);
  await after(59 * MINUTE);
  expect((await status()).last_success).toBeNull();
  await after(MINUTE);
  expect(await status()).toMatchObject({ last_success: { lost_documents: 0 }, failure: null });
});

test('a backup that a wrong clock dated ahead neither stops the next nor takes its place', async () => {
  const folder = await scratchFolder();
  const { portal, after } = await openWithBackups(folder);
  const nights = Array.from({ length: 13 }, (_, index) => `loan-portal-2026-05-${10 + index}.tar`);
  for (const name of [...nights, 'loan-portal-2029-06-15.tar']) await writeFile(join(folder, name), '');
  const ahead = Date.parse('2029-06-15T04:00:00Z');
  for (const state of ['running', 'failed']) {
    const columns = 'state, is_nightly, lost_documents, created_at, alive_at';
    portal.sql(`insert into backups (${columns}) values (?, 1, 0, ?, ?)`, state, ahead, ahead);
  }
  await after(0);
  expect(await readdir(folder)).toEqual([...nights, 'loan-portal-2026-06-15.tar', 'loan-portal-2029-06-15.tar']);
});
