import { formatRinggit } from '../lib/domain/money';
import { expect, hydrated, logIn, test, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { dataOf } from './support/team';

const card = (page, name) => page.getByRole('region', { name, exact: true });

test("Reports opens with the dashboard's filter, and each chart has its table", async ({ page }) => {
  await logIn(page.request, 'master');
  const { id } = (await dataOf(page.request.get('/api/branches'))).find(({ name }) => name === 'HQ');
  await visit(page, `/portal/dashboard?branch=${id}`);
  await page.getByRole('link', { name: 'Reports' }).click();
  await expect(page).toHaveURL(new RegExp(`/portal/dashboard/reports\\?.*branch=${id}`));
  await expect(page.getByRole('heading', { name: 'Reports' })).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await visit(page, '/portal/dashboard/reports');
  const { months, funnel, banks, agents } = await dataOf(page.request.get('/api/reports'));
  await expect(card(page, 'Fees by month').getByRole('img')).toContainText(formatRinggit(months.at(-1).fees));
  await expectGoodLooks(page, 'reports');

  const tables = { 'Cases by month': months, Funnel: funnel, 'Approval rate by bank': banks, Agents: agents };
  for (const [name, rows] of Object.entries(tables)) {
    await card(page, name).getByRole('button', { name: 'Show table' }).click();
    await expect(card(page, name).getByRole('rowheader')).toHaveCount(rows.length);
  }
  await expect(card(page, 'Funnel').getByRole('cell').first()).toHaveText(String(funnel[0].cases));
  await expect(card(page, 'Agents').getByRole('rowheader').first()).toHaveText(`1. ${agents[0].name}`);
  await expectGoodLooks(page, 'report-tables');
});

test("an agent's reports count their own cases", async ({ page }) => {
  await logIn(page.request, 'agent2');
  await visit(page, '/portal/dashboard');
  const { total_loans } = await dataOf(page.request.get('/api/loans/overview'));
  await page.getByRole('link', { name: 'Reports' }).click();
  await hydrated(page);
  await expect(card(page, 'Funnel').getByRole('listitem').first()).toHaveText(new RegExp(`^Applied.*${total_loans}$`));
});

test('a report that is left before it arrives is called off, and asked for anew on return', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/dashboard/reports');
  const isReport = (request) => request.url().includes('/api/reports');
  await page.route('**/api/reports*', () => {}, { times: 1 });
  const [first, second] = await page.getByRole('tab').all();

  await Promise.all([page.waitForRequest(isReport), second.click()]);
  await Promise.all([page.waitForEvent('requestfailed', isReport), first.click()]);
  await Promise.all([page.waitForResponse((response) => isReport(response.request())), second.click()]);
  await expect(card(page, 'Funnel')).toBeVisible();
  await expect(page.getByText('took too long')).toBeHidden();
});
