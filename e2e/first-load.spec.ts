import { expect, logIn, test, visit } from './support/fixtures';
import { scriptBytes } from './support/looks';

const SCRIPT_BUDGET = 175_000;

/** What shows that a page holds its data, and not a placeholder. */
const PAGES = {
  '/portal/dashboard': /[1-9]\d*Total Loans/,
  '/portal/dashboard/owed': /Fees owed/,
  '/portal/dashboard/commissions': /Set the rates/,
  '/portal/dashboard/commissions/6': /To come/,
  '/portal/profile/firm/agreement': /Version 1/,
  '/portal/profile/firm/billing': /Change QR picture/,
  '/portal/profile/firm/commissions': /Lead30%/,
  '/portal/user-manage': /\d+ Agents/,
  '/portal/user-manage/agent/1': /master@demo\.test/,
  '/portal/notifications': /Refresh/,
  '/portal/customer-profile': /\d{6}-\d{2}-\d{4}/,
  '/portal/my-cases/prospects': /Callback due/,
  '/portal/my-cases/prospects/30': /Send the form/,
  '/portal/profile/lenders': /Bank Rakyat/,
  '/portal/profile/change-password': /Old password/,
  '/portal/profile/two-step': /Status/,
  '/portal/profile/devices': /This device/,
  '/portal/profile/firm/business': /Version 1/,
  '/portal/profile/firm/two-step': /Set up by/,
  '/portal/profile/firm/access-trail': /Logged in/,
  '/portal/profile/firm/retention': /Kept until/,
  '/portal/forgot-password': /Back to Login/,
  '/reset-password': /Confirm password/,
};

for (const [path, content] of Object.entries(PAGES)) {
  test(`${path} comes with its content, on less than 175 kB of script`, async ({ page, browser, baseURL }) => {
    await logIn(page.request, 'master');
    await visit(page, path);
    await page.waitForLoadState('networkidle');
    const bytes = await scriptBytes(page);
    test.info().annotations.push({ type: 'script bytes', description: String(bytes) });
    expect(bytes).toBeLessThan(SCRIPT_BUDGET);

    const storageState = await page.context().storageState();
    const scriptless = await browser.newPage({ baseURL, storageState, javaScriptEnabled: false });
    await scriptless.goto(path);
    await expect(scriptless.getByRole('main')).toContainText(content);
    await scriptless.close();
  });
}
