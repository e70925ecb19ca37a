import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { request } from '@playwright/test';
import { codeAt } from '../lib/backend/firm/second-factor/testing/authenticator';
import { Sqlite } from '../lib/backend/platform/database/sqlite-driver';
import { REFERRAL, setUpBusiness } from './support/business';
import { createCase } from './support/cases';
import { test as base, expect, logIn, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { logInThroughForm } from './support/story';
import { answerOf, dataOf } from './support/team';

const test = base.extend({ baseURL: undefined });

const RELEASED = join(import.meta.dirname, '../lib/backend/migrations/released/testing/format-1.tar.gz');

const newKey = async (portal) => /^ENCRYPTION_KEY=(\w{64})$/m.exec((await portal.command('key', 'new')).output)[1];

/** By another process, since SQLite's locks go when any handle on its file is closed. */
const filesHolding = (folder, text) =>
  String(execFileSync('sh', ['-c', 'grep -rlF -- "$0" "$1"; true', text, folder]))
    .split('\n')
    .filter(Boolean);

test('an admin sets a key, loses it for a moment and replaces it, and the master sees where things stand', async ({
  ownPortal,
  page,
}) => {
  const portal = await ownPortal(['start']);
  const master = await setUpBusiness(portal);
  await createCase(master, {}, REFERRAL);
  const [url] = (await dataOf(master.get('/api/loans/1'))).id_card;
  const idCard = await (await master.get(url)).body();
  const card = page.getByRole('region', { name: 'Encryption' });
  await logInThroughForm(page, portal.url);
  await visit(page, `${portal.url}/portal/profile`);
  await expect(card).toContainText('set an encryption key');
  await card.scrollIntoViewIfNeeded();
  await expectGoodLooks(page, 'encryption-without-key');

  const first = await newKey(portal);
  portal.env.ENCRYPTION_KEY = first;
  expect((await portal.command('key', 'status')).output).toContain('is taken up when the portal next starts');
  expect((await portal.command('start')).output).toContain('A portal is running on this data, so nothing was changed');
  expect(await (await master.get(url)).body()).toEqual(idCard);
  await page.goto('about:blank');
  await portal.stop();
  await portal.start();
  await visit(page, `${portal.url}/portal/profile`);
  await expect(card).toContainText('Encrypted with the encryption key');
  await expect(card).toContainText('Not encrypted in the database');
  await card.scrollIntoViewIfNeeded();
  await expectGoodLooks(page, 'encryption-with-key');
  await page.goto('about:blank');
  const file = join(dirname(portal.dataDir), 'first.tar');
  expect((await portal.command('backup', file)).output).toContain('restores only with the ENCRYPTION_KEY');

  const second = await newKey(portal);
  Object.assign(portal.env, { ENCRYPTION_KEY: second, OLD_ENCRYPTION_KEY: first });
  expect(await portal.command('key', 'rotate')).toMatchObject({
    status: 1,
    output: expect.stringContaining('running'),
  });
  await portal.stop();
  await expect(portal.start()).rejects.toThrow('ENCRYPTION_KEY is another one');
  expect((await portal.command('doctor')).output).toContain('FAIL  ENCRYPTION_KEY');
  for (const outcome of ['The data is under the new key', 'No key was replaced']) {
    const rotated = await portal.command('key', 'rotate');
    expect(rotated).toMatchObject({ status: 0, output: expect.stringContaining('is needed for any copy of 1 backup') });
    for (const text of [outcome, file]) expect(rotated.output).toContain(text);
  }
  expect((await portal.command('restore', file, '--dry-run')).output).toContain('is whole');
  portal.env.OLD_ENCRYPTION_KEY = '';
  expect((await portal.command('restore', file, '--dry-run')).output).toContain('or as OLD_ENCRYPTION_KEY');

  await portal.start();
  portal.env.BACKUP_RECIPIENT = `age1${'q'.repeat(58)}`;
  expect((await portal.command('doctor')).output).toContain('FAIL  Backups: BACKUP_RECIPIENT has a wrong letter');
  expect(await (await master.get(url)).body()).toEqual(idCard);
  for (const key of [first, second]) expect(portal.output).not.toContain(key);
});

test('the released installation opens whole when its conversion was killed halfway', async ({ ownPortal }) => {
  const portal = await ownPortal(['start'], { ENCRYPTION_KEY: randomBytes(32).toString('hex') });
  await portal.stop();
  rmSync(portal.dataDir, { recursive: true });
  execFileSync('tar', ['-xzf', RELEASED, '-C', dirname(portal.dataDir)]);
  const { login, documents } = JSON.parse(readFileSync(join(dirname(portal.dataDir), 'recorded.json'), 'utf8'));
  const folder = join(portal.dataDir, 'documents');
  const stored = (pattern) => readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name)).length;
  function sql(statement, rows = [[]]) {
    const database = new Sqlite(join(portal.dataDir, 'portal.sqlite'));
    database.transaction(() => rows.map((values) => database.prepare(statement).run(...values)))();
    database.close();
  }

  // Enough more of them for the kill to come in the middle.
  const ids = Array.from({ length: 1500 }, (_, index) => createHash('sha1').update(`${index}`).digest('hex'));
  for (const id of ids) {
    const content = `%PDF-1.7 ${id}`;
    mkdirSync(join(folder, id.slice(0, 2)), { recursive: true });
    writeFileSync(join(folder, id.slice(0, 2), id), content);
    documents[`/api/documents/${id}`] = createHash('sha256').update(content).digest('hex');
  }
  sql(
    `insert into files (id, name, kind, media_type, size, sha256, is_locked, case_id, created_at)
     values (?, 'old.pdf', 'pdf', 'application/pdf', 49, '', 0, 22, 0)`,
    ids.map((id) => [id]),
  );

  // The conversion begins before the portal says that it is ready.
  const starting = portal.start().catch(() => {});
  await expect.poll(() => stored(/\.enc$/), { intervals: [5], timeout: 60_000 }).toBeGreaterThan(75);
  await portal.stop('SIGKILL');
  await starting;
  expect(stored(/\w{40}$/)).toBeGreaterThan(0);

  // As two minutes later, when the killed attempt's lease has run out.
  sql('update tasks set leased_until = 0');
  await portal.start();
  const master = await request.newContext({ baseURL: portal.url });
  const code = codeAt(login.secret, Date.now());
  await answerOf(master.post('/api/login', { data: { email: login.email, password: login.password, code } }));
  await logIn(master, 'master@teguh.test', login.password);
  // While the rest are being converted.
  for (const [url, sha256] of Object.entries(documents)) {
    expect(
      createHash('sha256')
        .update(await (await master.get(url)).body())
        .digest('hex'),
      url,
    ).toBe(sha256);
  }
  await expect.poll(() => portal.output, { timeout: 60_000 }).toContain('stored data encrypted');
  expect([stored(/\w{40}(\.enc\.part)?$/), stored(/\.enc$/)]).toEqual([0, Object.keys(documents).length]);
  expect(existsSync(join(portal.dataDir, 'before-migration'))).toBe(false);
  for (const text of ['%PDF-1.', login.secret]) expect(filesHolding(portal.dataDir, text)).toEqual([]);
});
