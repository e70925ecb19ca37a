import { button } from './support/applicant';
import { caseRows, createCase, updateStatus } from './support/cases';
import { expect, logIn, test, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';

const idsShown = (page) =>
  caseRows(page).evaluateAll((links) => links.map((link) => Number(link.pathname.split('/').at(-1))));
const dialog = (page) => page.getByRole('dialog');
const search = (page) => page.getByRole('searchbox', { name: 'Search cases' });

async function idsOnServer(request, url) {
  const page = await (await request.get(url)).json();
  return [
    ...page.data.map((row) => row.id),
    ...(page.next_page_url ? await idsOnServer(request, page.next_page_url) : []),
  ];
}

async function expectFirstPageOf(page, url) {
  const { data } = await (await page.request.get(url)).json();
  await expect.poll(async () => (await idsShown(page)).slice(0, 20)).toEqual(data.map((row) => row.id));
}

async function scrollToEnd(page, count) {
  await expect(async () => {
    await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
    expect(await caseRows(page).count()).toBeGreaterThanOrEqual(count);
  }).toPass({ intervals: [50] });
}

test('a row shows the name, status, branch, number and the Repeat Client ribbon', async ({ page, apiAs }) => {
  const applicant = await apiAs();
  await createCase(applicant);
  const { id, name } = await createCase(applicant);
  await logIn(page.request, 'agent');
  const { data: me } = await (await page.request.get('/api/me')).json();

  expect(await (await visit(page, '/portal/my-cases')).text()).toContain(name);
  const row = caseRows(page).filter({ hasText: name });
  for (const text of ['New', `${me.branch.name} · #${id}`, 'Repeat Client']) await expect(row).toContainText(text);
  await expect(page.getByRole('group', { name: 'Filters' }).getByRole('button')).toHaveText([
    'Status',
    'Open',
    'Unassigned',
    'Needs attention',
    'Lender',
    'Start date',
    'End date',
  ]);
  await expectGoodLooks(page, 'my-cases');
  await row.click();
  await expect(page).toHaveURL(`/portal/application/my-cases/${id}`);
});

test('search waits 500 ms, and finds a name, an IC, a phone and a number', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs(), {
    customer_name: '陈美玲 <b>100%</b>',
    customer_id_card_no: '881212-08-4321',
    customer_phone: '017-222 3344',
  });
  await logIn(page.request, 'master');
  await page.clock.install();
  await visit(page, '/portal/application');
  await expectGoodLooks(page, 'applications');

  await page.clock.pauseAt(Date.now() + 600_000);
  await search(page).fill('nobody by this name');
  await page.clock.runFor(499);
  await expect(page).toHaveURL('/portal/application');
  await page.clock.runFor(1);
  await expect(page).toHaveURL(/search=nobody/);
  await page.clock.resume();
  await expect(page.getByText('No cases found')).toBeVisible();
  await expectGoodLooks(page, 'applications-empty');

  for (const text of ['美玲 <b>100%', '881212 08 4321', '+60 17-222 3344', `#${id}`]) {
    await search(page).fill(text);
    await expect(page).toHaveURL((url) => url.searchParams.get('search') === text);
    await expect(caseRows(page)).toHaveText([/^陈美玲 <b>100%<\/b>/]);
  }
});

test('the list pages to its end, and shows no row twice when a case arrives meanwhile', async ({ page, apiAs }) => {
  await logIn(page.request, 'master');
  const all = await idsOnServer(page.request, '/api/loans');
  await visit(page, '/portal/application');
  await expect(caseRows(page)).toHaveCount(20);
  const { name } = await createCase(await apiAs());
  await scrollToEnd(page, all.length);
  expect(await idsShown(page)).toEqual(all);

  await button(page, 'Refresh').click();
  await expect(caseRows(page).first()).toContainText(name);
});

test('pulling down refreshes', async ({ page, apiAs }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/application');
  const { name } = await createCase(await apiAs());

  const finger = await page.context().newCDPSession(page);
  await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 200, y: 300 }] });
  for (const y of [340, 400, 460, 520])
    await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 200, y }] });
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(caseRows(page).first()).toContainText(name);
});

test('Back restores the filter, the rows and the scroll position, and shows what changed', async ({ page, apiAs }) => {
  const applicant = await apiAs();
  const oldest = await createCase(applicant, { customer_name: 'Scrolled Oldest' });
  for (let count = 0; count < 30; count++) await createCase(applicant, { customer_name: `Scrolled ${count}` });
  await logIn(page.request, 'master');
  await visit(page, '/portal/application');
  await search(page).fill('Scrolled');
  await expect(page).toHaveURL('/portal/application?search=Scrolled');
  await scrollToEnd(page, 31);

  const row = caseRows(page).filter({ hasText: oldest.name });
  await row.click();
  await updateStatus(page, 'Submit To HQ');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(row).toContainText('Submit To HQ');
  await expect(row).toBeInViewport();
  await expect(search(page)).toHaveValue('Scrolled');
});

test('filters live in the URL, which wins over the stored ones', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/application');
  await button(page, 'Status').click();
  await expectGoodLooks(page, 'status-filter');
  await dialog(page).getByRole('radio', { name: 'Pending' }).click();
  await expect(page).toHaveURL('/portal/application?status_group=pending');
  await expectFirstPageOf(page, '/api/loans?status_group=pending');

  await visit(page, '/portal/application');
  await expect(page).toHaveURL('/portal/application?status_group=pending');
  await expectFirstPageOf(page, '/api/loans?status_group=pending');

  await visit(page, '/portal/application?status_group=approved&branch=2&assignee=nonsense');
  await expectFirstPageOf(page, '/api/loans?status_group=approved&branch=2');
  await button(page, 'Clear status').click();
  await expect(page).toHaveURL('/portal/application?branch=2');
});

test('the branch picker commits on Done and discards on Close', async ({ page }) => {
  await logIn(page.request, 'assistant');
  const { data: branches } = await (await page.request.get('/api/branches')).json();
  const [first, second] = branches;
  const option = ({ name }) => dialog(page).getByRole('checkbox', { name, exact: true });
  await visit(page, '/portal/application');

  await button(page, 'Select Branch').click();
  await option(first).click();
  await button(page, 'Close').click();
  await button(page, 'Select Branch').click();
  await expect(option(first)).not.toBeChecked();
  await option(first).click();
  await option(second).click();
  await expectGoodLooks(page, 'branch-picker');
  await button(page, 'Done').click();
  await expectFirstPageOf(page, `/api/loans?branch=${first.id},${second.id}`);

  await button(page, '2 Branch Selected').click();
  await dialog(page).getByPlaceholder('Search branch').fill(first.name);
  await expect(option(second)).toBeHidden();
  await option(first).click();
  await button(page, 'Done').click();
  await expect(button(page, second.name)).toBeVisible();
  await expect(page).toHaveURL(`/portal/application?branch=${second.id}`);
});

test("the agent picker asks nothing without a branch, and a manager's has their own", async ({ page }) => {
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/agent') && asked.push(new URL(request.url()).search));
  await logIn(page.request, 'master');
  await visit(page, '/portal/application');
  await button(page, 'Select Agent').click();
  await expect(dialog(page)).toContainText('No agents found');
  expect(asked).toEqual([]);

  await logIn(page.request, 'manager');
  const { data: me } = await (await page.request.get('/api/me')).json();
  await page.clock.install();
  await visit(page, '/portal/application');
  await expect(button(page, 'Select Branch')).toBeHidden();
  await button(page, 'Select Agent').click();
  await dialog(page).getByRole('radio', { name: 'Siti Aminah' }).click();
  await expectGoodLooks(page, 'agent-picker');

  await page.clock.pauseAt(Date.now() + 600_000);
  await dialog(page).getByPlaceholder('Search agent').fill('Siti A');
  await page.clock.runFor(299);
  expect(asked).toEqual([`?branch_id=${me.branch.id}&page=1`]);
  await page.clock.runFor(1);
  await expect.poll(() => asked.at(-1)).toBe(`?branch_id=${me.branch.id}&name=Siti+A&page=1`);
  await page.clock.resume();

  await button(page, 'Done').click();
  await expect(button(page, 'Siti Aminah')).toBeVisible();
  await expect(page).toHaveURL(/assignee=\d+$/);
  await expectFirstPageOf(page, `/api/loans${new URL(page.url()).search}`);
});

test('the calendars start on Monday, and run from last year to today without crossing', async ({ page }) => {
  await logIn(page.request, 'master');
  await page.clock.setFixedTime('2031-03-19T16:30:00Z');
  await visit(page, '/portal/application');
  const day = (date) => dialog(page).locator(`[data-day="${date}"] button`);

  await button(page, 'End date').click();
  await expect(dialog(page).locator('th').first()).toHaveText('Mo');
  await expect(dialog(page).getByRole('combobox', { name: /Year/ }).locator('option')).toHaveText(['2031', '2030']);
  await expect(day('2031-03-20')).toBeEnabled();
  await expect(day('2031-03-21')).toBeDisabled();
  await day('2031-03-10').click();
  await expect(page).toHaveURL('/portal/application?date_from=2031-03-10&date_to=2031-03-10');

  await button(page, 'To 10 Mar 2031').click();
  await expect(day('2031-03-09')).toBeDisabled();
  await expectGoodLooks(page, 'calendar');
  await button(page, 'Close').click();
  await button(page, 'From 10 Mar 2031').click();
  await expect(day('2031-03-11')).toBeDisabled();
  await dialog(page).getByRole('button', { name: 'Clear' }).click();
  await expect(page).toHaveURL('/portal/application?date_to=2031-03-10');
});

test('a list that cannot load says so, and loads on retry', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/application');
  await page.route('**/api/loans?*', (route) => route.abort());
  await search(page).fill('a');
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
  await expect(page.getByText('No connection')).toBeVisible();
  await expectGoodLooks(page, 'list-failed');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(caseRows(page).first()).toBeVisible();
});

test('an answer is forgotten five minutes after it left the screen', async ({ page }) => {
  await logIn(page.request, 'master');
  await page.clock.install();
  await visit(page, '/portal/application');
  const reopenAfter = async (milliseconds) => {
    await button(page, 'Close').click();
    await expect(dialog(page)).toBeHidden();
    await page.clock.fastForward(milliseconds);
    await button(page, 'Select Branch').click();
  };
  await button(page, 'Select Branch').click();
  await expect(dialog(page).getByRole('checkbox').first()).toBeVisible();
  await page.route('**/api/branches?*', () => {});

  await reopenAfter(4 * 60_000);
  await expect(dialog(page).getByRole('checkbox').first()).toBeVisible();
  await reopenAfter(5 * 60_000);
  await expect(dialog(page).getByRole('progressbar')).toBeVisible();
});
