import { button } from './support/applicant';
import { expect, logIn, reload, test, toast, visit } from './support/fixtures';
import { closeSheet, join, linkIn, openInvitation, whatsAppMessage } from './support/invitations';
import { expectGoodLooks } from './support/looks';
import { pasted, setUp, setupLink } from './support/story';

const BOOK = `Nama,No. KP,H/P,Ejen,Status,Tarikh
Devi A/P Raman,900101-14-5678,012-345 6789,Siti Aminah,Loan Approved,23/04/2025
Lim @ Adam,850505-10-1234,017-555 0101,,KIV,24/04/2025
`;

const checklist = (page) => page.getByRole('region', { name: 'First steps' });

const step = (page, title) => checklist(page).getByRole('listitem').filter({ hasText: title });

const expectDone = (page, title) => expect(step(page, title).getByRole('img', { name: 'Done' })).toBeVisible();

const goBack = (page) => page.getByRole('link', { name: 'Back' }).click();

async function hasChecklistCode(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = urls.filter((url) => url.endsWith('.js')).map(async (url) => (await page.request.get(url)).text());
  return (await Promise.all(scripts)).some((script) => script.includes('Copy the request'));
}

test('an owner goes from the set-up link to an imported book and an invited agent in a browser alone', async ({
  page,
  browser,
  ownPortal,
}) => {
  await setUp(page, setupLink(await ownPortal(['start'])));
  await expect(checklist(page)).toContainText('7 of 7 left');
  await expectGoodLooks(page, 'first-steps');

  await checklist(page).getByRole('button', { name: 'Invite your team' }).click();
  await checklist(page).getByRole('link', { name: 'Invite staff' }).click();
  await button(page, 'Invite').click();
  await page.getByLabel('Name').fill('Siti Aminah');
  await page.getByLabel('Email').fill('siti@teguh.test');
  await button(page, 'Get the link').click();
  const { text } = await whatsAppMessage(page);
  await closeSheet(page);
  await goBack(page);
  await expectDone(page, 'Invite your team');

  const phone = await openInvitation(browser, linkIn(text));
  await expect(phone.getByRole('heading', { name: 'Join Teguh Advisory' })).toBeVisible();
  await join(phone);
  await expect(phone.getByRole('heading', { name: 'Performance' })).toBeVisible();
  await expect(checklist(phone)).toHaveCount(0);

  await checklist(page).getByRole('link', { name: 'Import them' }).click();
  await expect(button(page, 'Choose a file')).toBeVisible();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Buku.csv', mimeType: 'text/csv', buffer: Buffer.from(BOOK) });
  await expect(page.getByLabel('No. KP', { exact: true })).toHaveValue('customer_id_card_no');
  await button(page, 'Next').click();
  await page.getByLabel('KIV').selectOption('Pending Documents');
  await button(page, 'Next').click();
  await button(page, 'Import 2 cases').click();
  await expect(page.getByRole('region', { name: 'Imported' })).toContainText('Cases added2');

  await page.getByRole('link', { name: 'Performance' }).click();
  await expect(page.getByRole('main')).toContainText('2Total Loans');
  await expect(checklist(page)).toContainText('6 of 7 left');
  await phone.getByRole('link', { name: 'My Cases' }).click();
  await expect(phone.getByRole('main')).toContainText('Devi A/P Raman');
  await expect(phone.getByRole('main')).not.toContainText('Lim @ Adam');
});

test('the checklist says what to ask the admin for, and goes once each step is done or skipped', async ({
  page,
  ownPortal,
}) => {
  await setUp(page, setupLink(await ownPortal(['start'])));
  await checklist(page).getByRole('link', { name: 'Add details' }).click();
  await page.getByLabel('Registration number').fill('202601000001');
  await page.getByLabel('Address').fill('1 Jalan Mawar, 43000 Kajang');
  await button(page, 'Save').click();
  await expect(toast(page)).toBeVisible();
  await goBack(page);
  await expectDone(page, 'business details');

  const skip = async (title) => {
    await step(page, title).getByRole('button', { name: 'Skip', exact: true }).click();
    await expect(step(page, title).getByRole('button', { name: '(skipped)' })).toBeFocused();
  };
  for (const title of ['Invite your team', "lender's terms", 'Publish your agreement']) await skip(title);
  await expectGoodLooks(page, 'first-steps-mail');
  await button(page, 'Copy the request').click();
  await expect(toast(page)).toContainText('Copied');
  expect(await pasted(page)).toContain('SMTP_URL and MAIL_FROM');
  for (const title of ['Turn on mail', 'Turn on backups']) await skip(title);

  await button(page, 'Your link').click();
  await expect(page.getByRole('dialog')).toContainText('ref=FaridHassan');
  await closeSheet(page);
  await reload(page);
  await expect(checklist(page)).toContainText('1 of 7 left');
  expect(await hasChecklistCode(page)).toBe(true);
  await button(page, 'Skip').click();
  await expect(checklist(page)).toHaveCount(0);
  await reload(page);
  await expect(checklist(page)).toHaveCount(0);
  expect(await hasChecklistCode(page)).toBe(false);
});

test('the demo has no checklist', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/dashboard');
  await expect(page.getByRole('heading', { name: 'Performance' })).toBeVisible();
  await expect(checklist(page)).toHaveCount(0);
});
