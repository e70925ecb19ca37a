import { join } from 'node:path';
import { Sqlite } from '../lib/backend/platform/database/sqlite-driver';
import { REFERRAL, setUpBusiness } from './support/business';
import { createCase } from './support/cases';
import { test as base, expect, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { startMailServer } from './support/mail-server';
import { logInThroughForm } from './support/story';

const test = base.extend({ baseURL: undefined });

test('the master and the admin see why mail is held up, and the master sends it or lets it go', async ({
  ownPortal,
  page,
}) => {
  const mail = await startMailServer();
  Object.assign(mail.refuses, { 'full@example.test': 452, 'typo@example.test': 550 });
  const portal = await ownPortal(['start'], { SMTP_URL: mail.url, MAIL_FROM: 'portal@example.test' });
  const master = await setUpBusiness(portal);
  for (const customer_email of Object.keys(mail.refuses)) await createCase(master, { customer_email }, REFERRAL);
  await expect.poll(async () => (await (await master.get('/api/background')).json()).data.failures).toHaveLength(2);
  expect(await portal.command('doctor')).toMatchObject({
    status: 1,
    output: expect.stringMatching(
      /FAIL .*\(case #1\).* 452 Not taking mail for \(address\)\nnote .*1 given up \(case #2\)/,
    ),
  });

  await logInThroughForm(page, portal.url);
  await page.getByRole('link', { name: 'Held up: Mail with a tracking link' }).click();
  const waiting = page.getByRole('region', { name: 'Mail with a tracking link', exact: true });
  const givenUp = page.getByRole('region', { name: 'Mail with a tracking link: given up' });
  await expect(waiting).toContainText('452 Not taking mail');
  await expect(givenUp).toContainText('For case #2');
  await expectGoodLooks(page, 'background-failures');

  mail.refuses['full@example.test'] = undefined;
  await waiting.getByRole('button', { name: 'Try again now' }).click();
  await expect.poll(() => mail.inbox.map(({ to }) => to.text)).toEqual(['full@example.test']);
  await givenUp.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByText('Nothing is failing')).toBeVisible();

  await visit(page, `${portal.url}/portal/application/edit/2`);
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(page.getByText('The mail with the tracking link could not be sent')).toBeVisible();
  await mail.close();
});

test('after a leap of the clock, the master or the admin confirms the date', async ({ ownPortal, page }) => {
  const portal = await ownPortal(['start']);
  await setUpBusiness(portal);
  async function leap() {
    await portal.stop();
    const database = new Sqlite(join(portal.dataDir, 'portal.sqlite'));
    database.prepare('update clock set trusted_at = ?').run(Date.parse('2020-02-02T04:00:00Z'));
    database.close();
    await portal.start();
  }

  await leap();
  await logInThroughForm(page, portal.url);
  await expectGoodLooks(page, 'background-notice');
  await page.getByRole('link', { name: "The server's clock has leapt" }).click();
  await expect(page.getByRole('region', { name: 'Is this date right?' })).toContainText('2 Feb 2020');
  await expectGoodLooks(page, 'background-clock');
  await page.getByRole('button', { name: 'The date is right' }).click();
  await expect(toast(page)).toContainText('The clock is confirmed');
  await expect(page.getByText('Nothing is failing')).toBeVisible();

  await leap();
  expect(await portal.command('doctor')).toMatchObject({ status: 1, output: expect.stringContaining('confirm-clock') });
  expect((await portal.command('confirm-clock')).output).toContain('Confirmed the leap from 2 Feb 2020');
  expect(await portal.command('doctor')).toMatchObject({ status: 0 });
});
