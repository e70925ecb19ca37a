import { test as base, expect, logIn, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { press, pullDown, refuse, scrollToEnd } from './support/screens';
import { answerOf, applyTo, dataOf, hire, openBranch } from './support/team';

const NOTIFICATIONS = '/portal/notifications';

const test = base.extend({
  /** Logs in a new agent, and gives a way to send them an application. */
  apply: async ({ page, apiAs }, use) => {
    const [master, applicant] = await Promise.all([apiAs('master'), apiAs()]);
    const agent = await hire(master, await openBranch(master));
    await logIn(page.request, agent.email);
    await use((customer_name) => applyTo(applicant, agent, { customer_name }));
  },
});

const list = (page) => page.getByRole('list', { name: 'Notifications' });
const rows = (page) => list(page).getByRole('link');
const dots = (page) => list(page).getByRole('img', { name: 'Unread' });
const tab = (page) => page.getByRole('navigation').getByRole('link', { name: /^Notifications/ });
const unread = async (page) => (await answerOf(page.request.get('/api/notifications/unread/count'))).unread_count;

test("an empty list reads 'No cases found', and a pull brings the news and its badge", async ({ page, apply }) => {
  await visit(page, NOTIFICATIONS);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Notifications');
  await expect(page.getByText('No cases found')).toBeVisible();
  await expectGoodLooks(page, 'notifications-empty');

  await apply('陈美玲 <script>');
  await pullDown(page, page.getByText('No cases found'));
  await expect(rows(page)).toHaveText([/^陈美玲 <script>.*New application receivedNew$/]);
  await expect(tab(page)).toHaveText('Notifications1 unread');
});

test('a tap opens the case, and marks the item read only if it is unread', async ({ page, apply }) => {
  const id = await apply('Devi A/P Raman');
  await apply('Lim Wei Jie');
  const marked = [];
  page.on('request', (request) => request.url().endsWith('/read') && marked.push(request.url()));
  await visit(page, NOTIFICATIONS);
  await expect(dots(page)).toHaveCount(2);

  for (let tap = 0; tap < 2; tap++) {
    await rows(page).filter({ hasText: 'Devi' }).click();
    await expect(page).toHaveURL(`/portal/application/edit/${id}`);
    await expect.poll(() => unread(page)).toBe(1);
    await page.goBack();
    await expect(dots(page)).toHaveCount(1);
    await expect(tab(page)).toHaveText('Notifications1 unread');
  }
  expect(marked).toHaveLength(1);
  await expectGoodLooks(page, 'notifications');
});

test("the list pages on, and 'Mark all read' clears dots and badge before the answer", async ({ page, apply }) => {
  for (let count = 1; count <= 23; count++) await apply(`Client ${count}`);
  await visit(page, NOTIFICATIONS);
  await scrollToEnd(page);
  await expect(dots(page)).toHaveCount(23);
  await expect(rows(page).first()).toContainText('Client 23');
  await expect(tab(page)).toHaveText('Notifications23 unread');

  const held = [];
  await page.route('**/api/notifications/read/all?*', (route) => held.push(route));
  await press(page, 'Mark all read');
  await expect(dots(page)).toHaveCount(0);
  await expect(tab(page)).toHaveText('Notifications');
  await expect.poll(() => held).toHaveLength(1);
  await held[0].continue();
  await expect.poll(() => unread(page)).toBe(0);
  await expect(rows(page)).toHaveCount(23);
  await expect(dots(page)).toHaveCount(0);
});

test('a mark that fails says so, and the dot and badge come back', async ({ page, apply }) => {
  await apply('Lim Wei Jie');
  await visit(page, NOTIFICATIONS);
  await refuse(page, '/notifications/read/all', 503, { code: 'unavailable', message: 'Down for a moment' });
  await press(page, 'Mark all read');
  await expect(toast(page)).toHaveText('Down for a moment');
  await expect(dots(page)).toHaveCount(1);
  await expect(tab(page)).toHaveText('Notifications1 unread');
});

test('the badge learns of a status change on any screen, without a reload', async ({ page, apply, apiAs }) => {
  const id = await apply('Lim Wei Jie');
  await dataOf(page.request.post('/api/notifications/read/all', { data: {} }));
  await apply('Devi Raman');
  await page.clock.install();
  await visit(page, '/portal/profile');
  await expect(tab(page)).toHaveText('Notifications1 unread');
  const data = { status: 'customer_unreachable', comment: 'No answer' };
  await dataOf((await apiAs('master')).patch(`/api/loans/${id}/update-status`, { data }));
  await page.clock.runFor(30_000);
  await expect(tab(page)).toHaveText('Notifications2 unread');
  await tab(page).click();
  await expect(rows(page).first().getByText('Customer Unreachable', { exact: true })).toBeVisible();
});
