import { button } from './support/applicant';
import { caseHeader, caseRows, createCase, openStatusSheet } from './support/cases';
import { expect, logIn, reload, test, visit } from './support/fixtures';
import { refuse } from './support/screens';

const SEARCH = '/portal/application?search=01';

const backArrow = (page) => page.getByRole('link', { name: 'Back', exact: true });

/** Brings the 51st to the middle of the screen. Gives a check that it is there. */
async function scrollToRow(page, links) {
  await expect(async () => {
    await links.last().scrollIntoViewIfNeeded();
    expect(await links.count()).toBeGreaterThan(70);
  }).toPass({ intervals: [50] });
  const row = page.locator(`a[href="${await links.nth(50).getAttribute('href')}"]`);
  const offCentre = () => row.evaluate((link) => Math.abs(link.getBoundingClientRect().top - innerHeight / 2));
  await expect(async () => {
    await row.evaluate((link) => scrollBy(0, link.getBoundingClientRect().top - innerHeight / 2));
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    expect(await offCentre()).toBeLessThan(1);
  }).toPass();
  return { row, expectInPlace: () => expect.poll(offCentre).toBeLessThan(3) };
}

test.beforeEach(({ page }) => logIn(page.request, 'master'));

test('a reload returns to the same row, also when new cases have come in above it', async ({ page, request }) => {
  await visit(page, SEARCH);
  const { expectInPlace } = await scrollToRow(page, caseRows(page));
  await createCase(request);
  await reload(page);
  await expectInPlace();
  await reload(page);
  await expectInPlace();

  await page.getByRole('link', { name: 'Performance' }).click();
  await page.getByRole('link', { name: 'Applications' }).click();
  await expect(caseRows(page).first()).toBeInViewport();
});

test('the customer table keeps its place too', async ({ page }) => {
  await visit(page, '/portal/customer-profile');
  const { expectInPlace } = await scrollToRow(page, page.getByRole('rowheader').getByRole('link'));
  await reload(page);
  await expectInPlace();
});

test('after a reload on a case, even with a sheet open, the Back arrow returns to the search and its row', async ({
  page,
}) => {
  await visit(page, SEARCH);
  const { row, expectInPlace } = await scrollToRow(page, caseRows(page));
  for (const withSheet of [false, true]) {
    await row.click();
    await expect(caseHeader(page)).toContainText('#');
    if (withSheet) await expect(await openStatusSheet(page)).toBeVisible();
    await reload(page);
    await backArrow(page).click();
    await expect(page).toHaveURL(SEARCH);
    await expect(page.getByRole('searchbox')).toHaveValue('01');
    await expectInPlace();
  }
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('on a page that a link opened, the Back arrow leads up and never out of the portal', async ({ page }) => {
  await visit(page, '/portal/application/view-documents/1');
  await backArrow(page).click();
  await expect(button(page, 'Download Profile PDF')).toBeVisible();
  await backArrow(page).click();
  await expect(page).toHaveURL('/portal/application');
});

test('neither a tap nor a page that fails makes it give up the place', async ({ page }) => {
  await visit(page, SEARCH);
  const { expectInPlace } = await scrollToRow(page, caseRows(page));
  const allow = await refuse(page, '/loans', 429, { code: 'rate_limited', message: 'Not now' });
  await reload(page);
  await expect(page.getByText('Not now')).toBeVisible();
  await page.touchscreen.tap(4, 400);
  await allow();
  await button(page, 'Load more').click();
  await expectInPlace();
});

test("a closed sheet's step in the history is skipped, after a reload on the desk and after Forward", async ({
  page,
  request,
}) => {
  const { id } = await createCase(request);
  const isOnSheetsStep = () => page.evaluate(() => Boolean(history.state.layers));
  await visit(page, `/portal/application/edit/${id}`);
  async function closeAndGoForward() {
    await button(page, 'Close').click();
    await expect.poll(isOnSheetsStep).toBe(false);
    await page.goForward();
  }
  for (const leaveSheet of [() => reload(page), closeAndGoForward]) {
    await page.getByRole('link', { name: /^Banks, fees/ }).click();
    await expect(page).toHaveURL(/desk/);
    await expect(await openStatusSheet(page)).toBeVisible();
    await leaveSheet();
    await expect.poll(isOnSheetsStep).toBe(false);
    await backArrow(page).click();
    await expect(page).toHaveURL(`/portal/application/edit/${id}`);
  }
});
