import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { REFERRAL, setUpBusiness } from './support/business';
import { createCase } from './support/cases';
import { test as base, expect, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { logInThroughForm, owner } from './support/story';
import { allRows, dataOf } from './support/team';

const test = base.extend({ baseURL: undefined });

test('an admin moves in from a spreadsheet, backs up while serving, and restores elsewhere', async ({
  ownPortal,
  page,
}) => {
  const portal = await ownPortal(['start'], { BACKUP_DIR: 'nightly' });
  const folder = dirname(portal.dataDir);
  const master = await setUpBusiness(portal);
  await createCase(master, {}, REFERRAL);

  writeFileSync(join(folder, 'cases.csv'), 'Nama;No. KP;Tarikh\nAli;850505101234;3/4/2025\nAbu;123;\n');
  const imported = await portal.command('import', 'cases.csv', '--agent', owner.email);
  expect(imported.output).toContain('Adding cases: 1 of 1');
  expect(imported.output).toContain(
    'Row 2: taken as case #2.\nRow 3: skipped. No. KP "123": Please enter the 12 digits',
  );
  expect(imported).toMatchObject({ status: 2, output: expect.stringContaining('1 taken, 0 already there, 1 skipped') });

  const file = join(folder, 'portal.tar');
  expect(await portal.command('backup', file)).toMatchObject({
    status: 0,
    output: expect.stringContaining('1 document'),
  });
  expect(await portal.command('backup', file)).toMatchObject({ status: 1, output: expect.stringContaining('exists') });
  expect((await portal.command('restore', file, '--dry-run')).output).toContain('is whole');

  await test.step('the nightly backup shows, and a running portal is not restored over', async () => {
    await expect.poll(() => portal.output).toContain('backup written');
    expect(readdirSync(join(folder, 'nightly'))).toEqual([expect.stringMatching(/^loan-portal-[\d-]+\.tar$/)]);
    await logInThroughForm(page, portal.url);
    await visit(page, `${portal.url}/portal/profile`);
    await expect(page.getByRole('region', { name: 'Backups' })).toContainText(/Last successful backup\s*\d/);
    await expectGoodLooks(page, 'backups');
    expect((await portal.command('restore', file, '--overwrite')).output).toContain('A portal is running');
  });

  const moved = await ownPortal(['start']);
  await moved.stop();
  expect(await moved.command('restore', file)).toMatchObject({ status: 0 });
  expect(existsSync(join(moved.dataDir, 'portal.sqlite.restoring'))).toBe(false);
  await moved.start();
  // With the cookie from before, so the secret has come along.
  expect(await allRows(master, `${moved.url}/api/loans`)).toMatchObject([{ id: 1 }, { id: 2, customer_name: 'Ali' }]);
  const { id_card } = await dataOf(master.get(`${moved.url}/api/loans/1`));
  expect((await master.get(moved.url + id_card[0])).status()).toBe(200);
});

test('SIGTERM lets a request under way finish, however often it is sent', async ({ ownPortal }) => {
  const portal = await ownPortal(['start']);
  await setUpBusiness(portal);
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const login = httpRequest(`${portal.url}/api/login`, { method: 'POST', headers });
  await once(login, 'continue');

  const stopped = portal.stop();
  await expect.poll(() => portal.output).toContain('stopping');
  process.kill(portal.pid, 'SIGTERM');
  await expect(fetch(`${portal.url}/api/health`)).rejects.toThrow();
  const [response] = await once(login.end(JSON.stringify(owner)), 'response');
  expect(response.statusCode, JSON.stringify(await json(response))).toBe(200);
  expect(await stopped).toBe(0);
  // SQLite folds its journal into the database when it is closed in good order.
  expect(existsSync(join(portal.dataDir, 'portal.sqlite-wal'))).toBe(false);
});
