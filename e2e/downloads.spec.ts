import { docx } from '../lib/backend/testing/files';
import { button } from './support/applicant';
import { createCaseWith, openCaseAs } from './support/cases';
import { test as base, expect, logIn, reload, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { asFile, pdf } from './support/sample-files';
import { sheet } from './support/screens';

const test = base.extend({
  id: async ({ apiAs }, use) => {
    const letter = asFile('surat 陈.docx', Buffer.from(await (await docx()).arrayBuffer()));
    await use((await createCaseWith(await apiAs(), { pay_slip: [pdf()], supporting_document: [letter] })).id);
  },
  /** The names of what the browser saved. */
  saved: async ({ page }, use) => {
    const names = [];
    page.on('download', (download) => names.push(download.suggestedFilename()));
    await use(names);
  },
});

/** Every control that saves a file: its page, what is tapped to get to it, and the file's name. */
const downloadsOf = (id) => [
  [`application/edit/${id}`, ['Download Profile PDF'], `loan_case_${id}.pdf`],
  [`application/edit/${id}`, ['Bank pack', 'Download pack'], `bank_pack_${id}.pdf`],
  [`application/edit/${id}`, ['payslip.pdf', 'Save this document'], 'payslip.pdf'],
  [`application/edit/${id}`, ['surat 陈.docx', 'Download'], 'surat 陈.docx'],
  [`application/view-documents/${id}`, ['Zip of Pay Slip'], expect.stringMatching(/pay_slip.*\.zip$/)],
  [`application/view-documents/${id}`, ['Check All', 'Download (3)'], 'downloaded_file.zip'],
  [`customer-profile?search=%23${id}`, ['Download or erase', 'Download everything'], `customer_of_case_${id}.zip`],
  [`customer-profile?search=%23${id}`, ['Export To Excel'], 'users.xlsx'],
  ['dashboard/reports', ['Export payments', 'Export To Excel'], 'payments.xlsx'],
];

/** Gives the last control, which is not yet tapped. */
async function reach(page, screen, taps) {
  await visit(page, `/portal/${screen}`);
  for (const name of taps.slice(0, -1)) await button(page, name).click();
  await expect(button(page, taps.at(-1))).toBeVisible();
  await page.waitForLoadState('networkidle');
  return button(page, taps.at(-1));
}

/** Chromium on Linux has no share sheet. This one keeps what it is given, or fails with `window.refusals`. */
function addShareSheet(page, traits = {}) {
  return page.addInitScript((given) => {
    Object.assign(window, { shared: [], refusals: [] });
    async function share({ files: [{ name, size, type }] }) {
      if (window.refusals.length > 0) throw new DOMException('', window.refusals.shift());
      if (window.isSharing) throw new DOMException('', 'InvalidStateError');
      window.isSharing = true;
      await new Promise((resolve) => setTimeout(resolve, 200));
      window.isSharing = false;
      window.shared.push({ name, type, isWhole: size > 0 });
    }
    for (const [key, value] of Object.entries({ share, canShare: () => true, ...given }))
      Object.defineProperty(navigator, key, { value });
  }, traits);
}

const sharedBy = (page) => page.evaluate(() => window.shared);

test('every download says when it fails, saves nothing then, and works at the next try', async ({
  page,
  id,
  saved,
}) => {
  await openCaseAs(page, 'master', id);
  const alerts = [];
  page.on('dialog', (dialog) => alerts.push(dialog.message()) && dialog.dismiss());
  for (const [screen, taps, name] of downloadsOf(id)) {
    const control = await reach(page, screen, taps);
    await page.route('**/api/**', (route) =>
      route.fulfill({ status: 503, json: { code: 'unavailable', message: 'Too busy' } }),
    );
    await control.click();
    await expect
      .poll(async () => [...alerts, ...(await toast(page).allTextContents())].join(), taps.join())
      .toContain('Too busy');
    expect(saved).toEqual([]);
    await page.unroute('**/api/**');
    await control.click();
    await expect.poll(() => saved).toEqual([name]);
    saved.length = alerts.length = 0;
  }
});

test('every download after the login has ended says so, and the login leads back', async ({ page, id, saved }) => {
  for (const [screen, taps] of downloadsOf(id)) {
    await logIn(page.request, 'master');
    const control = await reach(page, screen, taps);
    await page.context().clearCookies();
    await control.click();
    await expect(page.getByText('Your login has ended. Please log in and try again.'), taps.join()).toBeVisible();
    expect(new URL(page.url()).searchParams.get('next')).toBe(`/portal/${screen}`);
  }
  expect(saved).toEqual([]);
  await reload(page);
  await expect(page.getByText('Your login has ended')).toHaveCount(0);
});

test("in an iPhone's installed app, every download goes to the share sheet", async ({ page, id, saved }) => {
  await addShareSheet(page, { standalone: true, vendor: 'Apple Computer, Inc.' });
  await openCaseAs(page, 'master', id);
  for (const [screen, taps, name] of downloadsOf(id)) {
    const control = await reach(page, screen, taps);
    if (taps.includes('Check All') || taps.includes('payslip.pdf')) await expectGoodLooks(page, `share-${taps[0]}`);
    await control.click();
    await expect.poll(() => sharedBy(page)).toMatchObject([{ name, isWhole: true }]);
  }
  expect(saved).toEqual([]);
});

test('Share stands beside Download where it can work, and asks for a tap when the pack came late', async ({
  page,
  id,
  saved,
}) => {
  const anyShare = page.getByRole('button', { name: /^Share/ });
  await openCaseAs(page, 'master', id);
  await expect(anyShare).toHaveCount(0);
  await addShareSheet(page);
  await visit(page, `/portal/application/view-documents/${id}`);
  await expect(anyShare).toHaveCount(0);

  await (await reach(page, `application/edit/${id}`, ['Share the profile'])).click();
  await expect.poll(() => sharedBy(page)).toHaveLength(1);

  await button(page, 'Bank pack').click();
  const share = button(sheet(page, 'Bank pack'), 'Share');
  const shareLate = button(sheet(page, 'The file is ready'), 'Share');
  await expectGoodLooks(page, 'share-pack');
  await page.evaluate(() =>
    window.refusals.push('AbortError', 'NotAllowedError', 'NotAllowedError', 'NotAllowedError'),
  );
  await share.click();
  await expect.poll(() => page.evaluate(() => window.refusals.length)).toBe(3);
  await expect(share).not.toHaveAttribute('aria-busy');
  await expect(toast(page)).toHaveCount(0);

  await share.click();
  await shareLate.click();
  await expect(toast(page)).toHaveText('This phone would not share the file. Please download it instead.');
  await share.click();
  await shareLate.evaluate((control) => [control.click(), control.click()]);
  await expect(toast(page)).toHaveText(/^The pack is shared/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await sharedBy(page))[1]).toEqual({ name: `bank_pack_${id}.pdf`, type: 'application/pdf', isWhole: true });
  expect(saved).toEqual([]);
});

test.describe('inside another Android app', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 12; wv) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36' });

  test('a file that has an address is saved from there', async ({ page, id }) => {
    await openCaseAs(page, 'master', id);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download Profile PDF').click()]);
    expect(new URL(download.url()).pathname).toBe(`/api/loan/${id}/pdf`);
  });
});
