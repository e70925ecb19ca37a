import { button } from './support/applicant';
import { expect, logIn, test, visit } from './support/fixtures';
import { expectGoodLooks, scriptBytes } from './support/looks';
import { copyLink } from './support/story';

const NOT_ALLOWED = 'Sorry, You Are Not Allowed To Access This Page.';
const FIRST_FOUR = ['Performance', 'Applications', 'User Manage', 'My Cases'];

const startingWith = (labels) => labels.map((label) => new RegExp(`^${label}`));
const more = (page) => page.getByRole('navigation').getByRole('button', { name: /^More/ });

for (const [who, inBar, inMore] of [
  ['master', [...FIRST_FOUR, 'More'], ['Notifications', 'Customer Profile', 'Profile']],
  ['manager', [...FIRST_FOUR, 'More'], ['Notifications', 'Profile']],
  ['assistant', ['Performance', 'Applications', 'My Cases', 'Notifications', 'Profile']],
  ['agent', ['Performance', 'My Cases', 'Notifications', 'Profile']],
]) {
  test(`the tab bar of the ${who}`, async ({ page }) => {
    await logIn(page.request, who);
    await visit(page, '/portal/profile');
    await expect(page.getByRole('navigation').locator('a, button')).toHaveText(startingWith(inBar));
    await expectGoodLooks(page, `tabs-${who}`);
    if (!inMore) return;
    await more(page).click();
    await expect(page.getByRole('dialog').getByRole('link')).toHaveText(startingWith(inMore));
    await expect(page.getByRole('dialog').getByRole('button', { name: 'Sign Out' })).toBeVisible();
  });
}

test('Back closes a sheet, and a sheet leaves no step behind in the history', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/my-cases');
  await page.getByRole('link', { name: 'Applications' }).click();
  await expect(page).toHaveURL('/portal/application');

  await more(page).click();
  await expectGoodLooks(page, 'more');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(more(page)).toBeFocused();

  await more(page).click();
  await page.getByRole('link', { name: 'Profile', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Profile');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Applications');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My Cases');
});

test('a page beyond the role says so, and sends none of its data', async ({ page }) => {
  for (const [who, path] of [
    ['agent', '/portal/application'],
    ['agent', '/portal/user-manage/agent/1'],
    ['assistant', '/portal/user-manage'],
    ['assistant', '/portal/customer-profile'],
    ['manager', '/portal/customer-profile'],
  ]) {
    await logIn(page.request, who);
    const response = await visit(page, path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(NOT_ALLOWED);
    await expect(page).toHaveURL(path);
    expect(await response.text()).not.toContain('next_page_url');
  }
  await expectGoodLooks(page, 'not-allowed');
});

test('an unknown page is Page Not Found', async ({ page }) => {
  await logIn(page.request, 'master');
  for (const path of [
    '/nowhere',
    '/portal/application/other/1',
    '/portal/application/edit/abc',
    '/portal/application/edit/999999',
    '/portal/nowhere',
  ]) {
    expect((await page.goto(path)).status(), path).toBe(404);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page Not Found');
  }
  await expect(page.getByRole('navigation')).toBeVisible();
  await expectGoodLooks(page, 'not-found');
});

test("'New cases' shares the agent's link, and warns that it says localhost", async ({ page, demo }) => {
  await logIn(page.request, 'agent');
  await visit(page, '/portal/my-cases');
  expect(await copyLink(page, 'New cases')).toBe(`${demo.url}/new-application/?ref=SitiAminah`);

  await page.evaluate(() => {
    navigator.share = async (shared) => {
      window.shared = shared;
    };
  });
  await button(page, 'New cases').click();
  await expect(page.getByRole('dialog')).toContainText('This link says localhost');
  await expect(page.getByRole('img', { name: 'QR code of your link' })).toBeVisible();
  await expectGoodLooks(page, 'share-link');
  await button(page, 'Share').click();
  expect(await page.evaluate(() => window.shared.url)).toBe(`${demo.url}/new-application/?ref=SitiAminah`);
});

for (const [path, budgetKb] of [
  ['/portal', 175],
  ['/portal/dashboard', 175],
  ['/portal/application', 165],
  ['/portal/application/edit/1', 175],
]) {
  test(`a cold load of ${path} takes at most ${budgetKb} kB of script`, async ({ page }) => {
    if (path !== '/portal') await logIn(page.request, 'master');
    await visit(page, path);
    const bytes = await scriptBytes(page);
    test.info().annotations.push({ type: 'script bytes', description: String(bytes) });
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThanOrEqual(budgetKb * 1000);
  });
}
