import { businessDay } from '../lib/domain/business-time';
import { formatDate } from '../lib/domain/calendar';
import { expect, logIn, test, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { press, pullDown, refuse, scrollToEnd, sheet, watchCalls } from './support/screens';
import { applyTo, dataOf, hire, openBranch } from './support/team';

const DASHBOARD = '/portal/dashboard';
const CARDS = {
  total_loans: 'Total Loans',
  new: 'New',
  submitted: 'Submit To HQ',
  customer_agreed_proceed_contact_customer: 'Agreed Contact Customer',
  agreement_signed: 'Agreement Signed',
  agreement_signed_checking: 'Agreement Signed (Checking)',
  agreement_signed_j: 'Agreement Signed (J)',
  pending: 'Pending',
  proceed_under_bank: 'Proceed Under Bank',
  review_for_next_bank: 'Review For Next Bank',
  appeal: 'Appeal',
  approved: 'Approved',
  rejected: 'Rejected',
  disbursed: 'Disbursed',
  fee_in_process: 'Fee In Process',
  fees_collected: 'Fees Collected',
  cancelled: 'Cancelled',
  others: 'Others',
};

const daysAgo = (days) => businessDay(Date.now() - days * 86_400_000, 'Asia/Kuala_Lumpur');
const ringgit = (amount) => `RM ${Number(amount).toLocaleString('en-US', { minimumFractionDigits: 2 })}`;
const cards = (page) => page.getByRole('list', { name: 'Cases by status' }).getByRole('link');
const card = (page, id) => cards(page).nth(Object.keys(CARDS).indexOf(id));
const totals = (page) => page.getByRole('region', { name: 'Totals' });
const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

async function expectFigures(page, params) {
  const overview = await dataOf(page.request.get('/api/loans/overview', { params }));
  await expect(cards(page)).toHaveText(Object.entries(CARDS).map(([id, label]) => `${overview[id]}${label}`));
  await expect(totals(page).getByRole('term')).toHaveText(['Total Fees Collected', 'Approved Loan Amount']);
  await expect(totals(page).getByRole('definition')).toHaveText([
    ringgit(overview.total_fee_collected),
    ringgit(overview.total_approved_loan_amount),
  ]);
  return overview;
}

async function expectCardOpensItsCases(page, id, path, filter) {
  const count = Number.parseInt(await card(page, id).innerText(), 10);
  await card(page, id).click();
  await page.waitForURL((url) => url.pathname === path);
  await scrollToEnd(page);
  await expect(page.getByRole('list', { name: 'Cases', exact: true }).getByRole('listitem')).toHaveCount(count);
  expect(queryOf(page)).toEqual({ status_group: id, ...filter });
  await page.goBack();
}

async function pick(page, title, ...names) {
  for (const name of names) await sheet(page, title).getByText(name, { exact: true }).first().click();
  await press(sheet(page, title), 'Done');
}

test('the master sees both totals and the 18 cards, and each opens exactly its cases', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, DASHBOARD);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Performance');
  await expect(page.getByRole('tab')).toHaveText(['Overview', 'Myself']);
  expect((await expectFigures(page, {})).total_loans).toBeGreaterThanOrEqual(150);
  await expectGoodLooks(page, 'dashboard');
  for (const id of Object.keys(CARDS)) await expectCardOpensItsCases(page, id, '/portal/application', {});
});

test('branches and an agent narrow the figures, and a card carries them with the dates', async ({ page, apiAs }) => {
  const [first, second] = await Promise.all(
    ['agent', 'agent2'].map(async (who) => dataOf((await apiAs(who)).get('/api/me'))),
  );
  const dates = { date_from: daysAgo(200), date_to: daysAgo(3) };
  await logIn(page.request, 'master');
  await visit(page, `${DASHBOARD}?${new URLSearchParams(dates)}`);
  await expect(totals(page)).toContainText(
    `Counts cases submitted from ${formatDate(dates.date_from)} to ${formatDate(dates.date_to)}.Their fees count whenever they were paid.`,
  );

  await press(page, 'Select Branch');
  await pick(page, 'Select Branch', first.branch.name, second.branch.name);
  const branch = `${first.branch.id},${second.branch.id}`;
  await expect(page.getByRole('button', { name: '2 Branch Selected' })).toBeVisible();
  await expectFigures(page, { ...dates, branch_id: branch });

  await press(page, 'Select Agent');
  await pick(page, 'Select Agent', first.name);
  const { total_loans } = await expectFigures(page, { ...dates, branch_id: branch, user_id: first.id });
  expect(total_loans).toBeGreaterThan(0);
  await expectGoodLooks(page, 'dashboard-filtered');

  const filter = { ...dates, branch, assignee: String(first.id) };
  await expectCardOpensItsCases(page, 'total_loans', '/portal/application', filter);
  await expect.poll(() => queryOf(page)).toEqual(filter);
  await press(page, 'Clear branch');
  await expectFigures(page, dates);
});

test('a filter that the list has stored does not narrow what Total Loans opens', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, `/portal/application?status_group=new&date_from=${daysAgo(5)}`);
  await page.getByRole('link', { name: 'Performance' }).click();
  await expectCardOpensItsCases(page, 'total_loans', '/portal/application', {});
});

test('an end date alone sets the start too, and neither passes the other or today', async ({ page }) => {
  const today = daysAgo(0);
  await logIn(page.request, 'master');
  await visit(page, DASHBOARD);
  await press(page, 'End date');
  const calendar = sheet(page, 'End date');
  const year = Number(today.slice(0, 4));
  await expect(calendar.getByRole('combobox', { name: /year/i }).locator('option')).toHaveText([
    `${year}`,
    `${year - 1}`,
  ]);
  await expectGoodLooks(page, 'dashboard-calendar');
  await calendar.locator(`[data-day="${today}"] button`).click();
  await expect(totals(page)).toContainText(`Counts cases submitted on ${formatDate(today)}.`);
  await expectFigures(page, { date_from: today, date_to: today });

  await press(page, `To ${formatDate(today)}`);
  await expect(calendar.locator('[data-day] button:enabled')).toHaveCount(1);
  await press(calendar, 'Clear');
  await expect.poll(() => queryOf(page)).toEqual({ date_from: today });
});

test('a reversed range in a link gets a message that says so', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, `${DASHBOARD}?date_from=${daysAgo(1)}&date_to=${daysAgo(9)}`);
  await expect(page.getByText('The start date cannot be after the end date')).toBeVisible();
  await press(page, 'Clear start date');
  await expectFigures(page, { date_to: daysAgo(9) });
});

test("a manager's Overview is fixed to their branch, whatever the link says", async ({ page }) => {
  await logIn(page.request, 'manager');
  const me = await dataOf(page.request.get('/api/me'));
  const branch = String(me.branch.id);
  await visit(page, `${DASHBOARD}?branch=${me.branch.id + 1}`);
  await expect(page.getByRole('button', { name: me.branch.name })).toBeDisabled();
  await expect(page.getByRole('button', { name: /(Select|Clear) branch/i })).toHaveCount(0);
  await expectFigures(page, { branch_id: branch });
  await expectCardOpensItsCases(page, 'total_loans', '/portal/application', { branch });

  const calls = watchCalls(page, 'GET', '/loans/overview');
  await page.getByRole('tab', { name: 'Myself' }).click();
  await expectFigures(page, { user_id: me.id });
  await expect.poll(() => calls.at(-1)).toEqual({ user_id: String(me.id) });
  await expect(page.getByRole('group', { name: 'Filters' })).toBeHidden();
  await expectCardOpensItsCases(page, 'total_loans', '/portal/my-cases', {});
  await page.getByRole('tab', { name: 'Myself', selected: true }).press('ArrowLeft');
  await expect.poll(() => calls.at(-1)).toEqual({ branch_id: branch });
});

test('the assistant master gets the branch picker', async ({ page }) => {
  await logIn(page.request, 'assistant');
  await visit(page, DASHBOARD);
  await expect(page.getByRole('button', { name: 'Select Branch' })).toBeEnabled();
  await expectFigures(page, {});
});

test('an agent sees Myself only, and its cards open My Cases', async ({ page }) => {
  await logIn(page.request, 'agent');
  await visit(page, DASHBOARD);
  await expect(page.getByRole('heading', { name: 'Myself' })).toBeVisible();
  await expect(page.getByRole('tab')).toHaveCount(0);
  await expect(totals(page)).toContainText('Counts cases submitted at any time.');
  await expectFigures(page, { user_id: (await dataOf(page.request.get('/api/me'))).id });
  await expectGoodLooks(page, 'dashboard-agent');
  for (const id of ['total_loans', 'pending']) await expectCardOpensItsCases(page, id, '/portal/my-cases', {});
});

test('a new agent starts at RM 0.00, and a pull brings their first case', async ({ page, apiAs }) => {
  const master = await apiAs('master');
  const agent = await hire(master, await openBranch(master));
  await logIn(page.request, agent.email);
  await visit(page, DASHBOARD);
  await expect(totals(page).getByRole('definition')).toHaveText(['RM 0.00', 'RM 0.00']);
  await applyTo(await apiAs(), agent);
  await pullDown(page, totals(page));
  await expect(card(page, 'new')).toHaveText('1New');
});

test('figures that fail to load say why, and load on a retry', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, DASHBOARD);
  const mend = await refuse(page, '/loans/overview', 429, { code: 'rate_limited', message: 'Please wait a moment' });
  await page.getByRole('tab', { name: 'Myself' }).click();
  await expect(page.getByText('Please wait a moment')).toBeVisible();
  await expect(cards(page)).toHaveCount(0);
  await mend();
  await press(page, 'Try again');
  await expect(cards(page)).toHaveCount(18);
});

test("'New loan' holds the link, and Copy copies it", async ({ page, context, baseURL }) => {
  const link = `${baseURL}/new-application/?ref=SitiAminah`;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await logIn(page.request, 'agent');
  await visit(page, DASHBOARD);
  await press(page, 'New loan');
  await expect(sheet(page, 'New loan').getByText(link)).toBeVisible();
  await expect(page.getByRole('img', { name: 'QR code of your link' })).toBeVisible();
  await expectGoodLooks(page, 'dashboard-new-loan');
  await press(page, 'Copy');
  await expect(toast(page)).toHaveText(/^Copied/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});
