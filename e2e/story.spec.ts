import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../scripts/free-port.mjs';
import { button } from './support/applicant';
import { expect, test, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import {
  APPLICANT,
  apply,
  copyLink,
  expectFinishedCase,
  logInThroughForm,
  openFromApplications,
  owner,
  setUp,
  setupLink,
  takeToFeesCollected,
} from './support/story';

test('from set-up through a shared link to fees collected, and all of it survives a restart', async ({
  page,
  browser,
  ownPortal,
}) => {
  const portal = await ownPortal(['start']);
  await setUp(page, setupLink(portal));

  const link = await copyLink(page);
  expect(link).toBe(`${portal.url}/new-application/?ref=FaridHassan`);
  expect(await apply(browser, link)).toBe(1);

  await openFromApplications(page);
  await takeToFeesCollected(page);

  await portal.stop();
  await portal.start();
  await visit(page, `${portal.url}/portal`);
  await expectFinishedCase(page);
  await expect(page.getByRole('list', { name: 'Log' }).getByRole('listitem')).toHaveCount(12);

  await test.step('the log names nobody, and the data is private', async () => {
    expect(portal.output).toContain('"path":"/api/loans/1/update-status"');
    for (const secret of [APPLICANT, '900101', '123456789', owner.email, owner.password, 'FaridHassan']) {
      expect(portal.output).not.toContain(secret);
    }
    expect(statSync(portal.dataDir).mode & 0o077).toBe(0);
    const database = readdirSync(portal.dataDir).filter((name) => name.startsWith('portal.sqlite'));
    const stored = database.map((name) => readFileSync(join(portal.dataDir, name), 'latin1')).join();
    expect(stored).toContain('$argon2id$');
    expect(stored).not.toContain(owner.password);
  });
});

test('set-up names what is missing, and its link works once', async ({ page, ownPortal }) => {
  const portal = await ownPortal(['start']);
  await visit(page, `${portal.url}/setup?token=guessed`);
  await expect(page.getByRole('heading')).toHaveText('This set-up link does not work');

  await visit(page, setupLink(portal));
  await page.getByLabel('Password').fill('short');
  await button(page, 'Create portal').click();
  await expect(page.getByLabel('Business name')).toBeFocused();
  await expect(page.getByLabel('Password')).toHaveAccessibleDescription(/must be at least 8 characters long/);
  await expectGoodLooks(page, 'setup');

  await setUp(page, setupLink(portal));
  await visit(page, setupLink(portal));
  await expect(page.getByRole('heading')).toHaveText('This set-up link does not work');
});

test('login and Copy work over plain HTTP on a local network', async ({ page, ownPortal }) => {
  const port = await freePort();
  const portal = await ownPortal(['start'], { PORT: port, APP_URL: `http://portal.test:${port}` });
  await setUp(page, setupLink(portal));
  await page.context().clearCookies();

  await logInThroughForm(page, portal.url);
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
  expect(await copyLink(page)).toBe(`${portal.url}/new-application/?ref=FaridHassan`);
  await button(page, 'New loan').click();
  await expect(page.getByRole('dialog')).toContainText('ref=FaridHassan');
  await expect(page.getByRole('dialog')).not.toContainText('localhost');
});
