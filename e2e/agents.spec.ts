import { test as base, expect, logIn, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { expectDebounce, expectRefused, field, press, sheet, watchCalls } from './support/screens';
import { DEMO_PASSWORD } from './support/server';
import { dataOf, hire, openBranch, unique } from './support/team';

const test = base.extend({
  /** A branch of the test's own, with its manager and one agent. */
  team: async ({ apiAs }, use) => {
    const master = await apiAs('master');
    const branch = await openBranch(master);
    await use({ master, branch, agent: await hire(master, branch), url: `/portal/user-manage/agent/${branch.id}` });
  },
});

const rows = (page) => page.getByRole('list', { name: 'Agents' }).getByRole('button');
const row = (page, name) => rows(page).filter({ hasText: name });
const active = (page) => page.getByRole('switch', { name: 'Active' });
const password = (page) => page.getByLabel(/^Password/);

async function save(page) {
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(toast(page)).toHaveText('Agent updated successfully');
}

test("agents are searched after 300 ms, and inactive ones are marked '(Deactivated)'", async ({ page, team }) => {
  await hire(team.master, team.branch, { name: 'Devi A/P Raman', status: 'inactive' });
  await page.clock.install();
  await logIn(page.request, 'master');
  await visit(page, team.url);
  await expect(rows(page)).toHaveText([
    /^Aina Zulkifliaina/,
    /^Devi A\/P Raman \(Deactivated\)/,
    /^Mei Ling.*Manager$/,
  ]);
  await expectGoodLooks(page, 'agents');

  const search = field(page, 'Search agent');
  await expectDebounce(page, search, { ms: 300, path: '/users', parameter: 'name', text: 'devi' });
  await expect(rows(page)).toHaveText([/^Devi/]);
  await search.fill('nobody');
  await expect(page.getByText('No agents found')).toBeVisible();
});

test('a manager adds an agent, who can then log in', async ({ page, team, apiAs }) => {
  const email = `zul.${unique()}@example.test`;
  const sent = watchCalls(page, 'POST', '/users');
  await logIn(page.request, team.branch.managerEmail);
  await visit(page, team.url);
  await expect(page.getByRole('button', { name: 'Edit branch' })).toHaveCount(0);
  await press(page, 'New agent');
  await expect(field(page, 'Role')).toHaveCount(0);

  await press(page, 'Save');
  await expectRefused(field(page, 'Name'), 'Name required');
  await expectRefused(field(page, 'Email'), 'Email required');
  await expectRefused(password(page), 'Password required');
  await expect(field(page, 'Name')).toBeFocused();
  await expectGoodLooks(page, 'new-agent');

  await field(page, 'Name').fill('Zul Hakim');
  await field(page, 'Email').fill('zul@');
  await password(page).fill('1234567');
  await press(page, 'Save');
  await expectRefused(field(page, 'Email'), 'Please fill in a valid email');
  await expectRefused(password(page), 'Password must be at least 8 characters long');

  await field(page, 'Email').fill(email);
  await password(page).fill('kopi-ais');
  await save(page);
  await expect(row(page, 'Zul Hakim')).toBeVisible();
  const defaults = { branch_id: team.branch.id, device_name: 'iphone', role_id: 4, status: 'active' };
  expect(sent).toEqual([{ ...defaults, name: 'Zul Hakim', email, password: 'kopi-ais' }]);
  await apiAs(email, 'kopi-ais');
});

test('an edit sends only what was changed, and a blank password stays as it was', async ({ page, team, apiAs }) => {
  const { id, email } = team.agent;
  const sent = watchCalls(page, 'PUT', `/users/${id}`);
  await logIn(page.request, team.branch.managerEmail);
  await visit(page, team.url);
  await row(page, 'Aina').click();
  await field(page, 'Name').fill('');
  await field(page, 'Email').fill('');
  await press(page, 'Save');
  await expectRefused(field(page, 'Name'), 'Name required');
  await expectRefused(field(page, 'Email'), 'Email required');
  await expect(password(page)).not.toHaveAttribute('aria-invalid');

  await field(page, 'Name').fill('Aina Sofea');
  await field(page, 'Email').fill(email);
  await active(page).uncheck();
  await save(page);
  await expect(row(page, 'Aina Sofea (Deactivated)')).toBeVisible();
  expect(sent).toEqual([{ name: 'Aina Sofea', status: 'inactive', version: 1 }]);

  await row(page, 'Aina').click();
  await active(page).check();
  await save(page);
  await apiAs(email);
});

test("a duplicate email gets the server's message, and keeps what was typed", async ({ page, team }) => {
  await logIn(page.request, 'master');
  await visit(page, team.url);
  await row(page, 'Aina').click();
  await field(page, 'Email').fill('Agent@Demo.test');
  await press(page, 'Save');
  await expect(toast(page)).toHaveText(/already/);
  await expectRefused(field(page, 'Email'), await toast(page).innerText());
  await expect(field(page, 'Email')).toHaveValue('Agent@Demo.test');
});

test("a user whose status the backend left out gets 'Status required'", async ({ page, team }) => {
  const json = { data: [{ ...team.agent, status: undefined }], next_page_url: null, links: { next: null } };
  await logIn(page.request, 'master');
  await visit(page, team.url);
  await page.route('**/api/users?*', (route) => route.fulfill({ json }));
  await page.route('**/api/users/*', (route) => route.fulfill({ json: { data: json.data[0] } }));
  await press(page, 'Refresh');
  await expect(rows(page)).toHaveCount(1);
  await rows(page).click();
  await press(page, 'Save');
  await expectRefused(active(page), 'Status required');
});

test('the master keeps a role, changes it, and moves a user', async ({ page, team }) => {
  const other = await openBranch(team.master);
  const { id } = await hire(team.master, team.branch, { name: 'Farid Ismail', role_id: 3 });
  const sent = watchCalls(page, 'PUT', `/users/${id}`);
  await logIn(page.request, 'master');
  await visit(page, team.url);
  await row(page, 'Farid').click();
  await expectGoodLooks(page, 'edit-agent');
  await save(page);
  expect(sent[0]).toEqual({ version: 1 });

  await row(page, 'Farid').click();
  await field(page, 'Role').selectOption('Agent');
  await press(page, `Branch: ${team.branch.name}`);
  await field(page, 'Search branch').fill(other.name);
  await expect(page.getByRole('radio')).toHaveCount(1);
  await page.getByRole('radio', { name: other.name }).click();
  await press(page, 'Done');
  await expect(page.getByRole('button', { name: `Branch: ${other.name}` })).toBeVisible();
  await save(page);
  await expect(rows(page)).toHaveText([/^Aina/, /^Mei/]);
  expect(sent[1]).toEqual({ role: 'agent', branch_id: String(other.id), version: 1 });
  expect(await dataOf(team.master.get(`/api/users/${id}`))).toMatchObject({ role: 'agent', branch_id: other.id });
});

test("one's own email needs the current password, and one cannot deactivate oneself", async ({ page, team }) => {
  const me = await hire(team.master, team.branch, { name: 'Grace Lee', role_id: 1 });
  const email = `grace.${unique()}@example.test`;
  await logIn(page.request, me.email);
  await visit(page, team.url);
  await row(page, 'Grace').click();
  await expect(active(page)).toBeDisabled();
  await field(page, 'Email').fill(email);
  await press(page, 'Save');
  await expectRefused(field(page, 'Current password'), 'Password required');
  await field(page, 'Current password').fill('not-my-password');
  await press(page, 'Save');
  await expectRefused(field(page, 'Current password'), 'Your current password is wrong');
  await field(page, 'Current password').fill(DEMO_PASSWORD);
  await save(page);

  await page.getByRole('button', { name: /^More/ }).click();
  await page.getByRole('link', { name: 'Profile', exact: true }).click();
  await expect(page.getByRole('definition').filter({ hasText: email })).toBeVisible();
  // The demo goes back to having one master. That ends this login, and a page that is leaving for it may never close.
  await page.close();
  await dataOf(team.master.put(`/api/users/${me.id}`, { data: { role: 'agent' } }));
});

test("a manager reads, but cannot change, other branches' users and managers", async ({ page, team }) => {
  for (const [who, name, newAgentButtons] of [
    ['manager', 'Aina Zulkifli', 0],
    [team.branch.managerEmail, 'Mei Ling', 1],
  ]) {
    await logIn(page.request, who);
    await visit(page, team.url);
    await expect(page.getByRole('button', { name: 'New agent' })).toHaveCount(newAgentButtons);
    await row(page, name).click();
    await expect(sheet(page, 'Agent details')).toContainText(name);
    await expect(page.getByRole('dialog').locator('input, select, [type=submit]')).toHaveCount(0);
  }
  await expectGoodLooks(page, 'agent-read-only');
});
