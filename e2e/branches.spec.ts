import { expect, logIn, test, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { expectDebounce, expectRefused, field, press, refuse, sheet, watchCalls } from './support/screens';
import { dataOf, hire, openBranch, unique } from './support/team';

const USER_MANAGE = '/portal/user-manage';

const rows = (page) => page.getByRole('list', { name: 'Branches' }).getByRole('link');

async function fillNewBranch(page, { name, email }) {
  await press(page, 'New branch');
  await field(page, 'Branch name').fill(name);
  await press(page, 'Next');
  await field(page, 'Manager name').fill('Kumar Selvam');
  await field(page, 'Manager email').fill(email);
  await field(page, 'Manager password').fill('teh-tarik-88');
}

test('branches show how many agents they have, and are searched after 300 ms', async ({ page, apiAs }) => {
  const master = await apiAs('master');
  const branch = await openBranch(master);
  await hire(master, branch);
  await page.clock.install();
  await logIn(page.request, 'master');
  await visit(page, USER_MANAGE);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('User Manage');
  await expectGoodLooks(page, 'branches');

  const search = field(page, 'Search branch');
  await expectDebounce(page, search, { ms: 300, path: '/branches', parameter: 'name', text: branch.name });
  await expect(rows(page)).toHaveText([`${branch.name}2 Agents`]);
  await search.fill('%');
  await expect(page.getByText('No branches found')).toBeVisible();
});

test('a branch opens its agents, and Back restores the search', async ({ page, apiAs }) => {
  const branch = await openBranch(await apiAs('master'));
  const search = field(page, 'Search branch');
  await logIn(page.request, 'master');
  await visit(page, USER_MANAGE);
  await search.fill(branch.name);
  await expect(rows(page)).toHaveText([`${branch.name}1 Agents`]);
  await rows(page).click();
  await expect(page).toHaveURL(`${USER_MANAGE}/agent/${branch.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(branch.name);

  await page.getByRole('link', { name: 'Back' }).click();
  await expect(search).toHaveValue(branch.name);
  await expect(rows(page)).toHaveCount(1);
});

test('the master creates a branch in two steps, and its manager can log in', async ({ page, apiAs }) => {
  const name = `Kuantan ${unique()}`;
  const email = `kumar.${unique()}@example.test`;
  const sent = watchCalls(page, 'POST', '/branches');
  await logIn(page.request, 'master');
  await visit(page, `${USER_MANAGE}?search=${name}`);
  await press(page, 'New branch');

  await press(page, 'Next');
  await expectRefused(field(page, 'Branch name'), 'Branch name required');
  await expect(field(page, 'Manager name')).toBeHidden();
  await field(page, 'Branch name').fill(name);
  await page.getByRole('switch', { name: 'Processing branch' }).check();
  await expectGoodLooks(page, 'new-branch-1');
  await press(page, 'Next');

  await expect(field(page, 'Manager name')).toBeFocused();
  await press(page, 'Create branch');
  await expectRefused(field(page, 'Manager name'), 'Name required');
  await expectRefused(field(page, 'Manager email'), 'Email required');
  await expectRefused(field(page, 'Manager password'), 'Password required');
  await expectGoodLooks(page, 'new-branch-2');

  await field(page, 'Manager name').fill('Kumar Selvam');
  await field(page, 'Manager email').fill(email);
  await field(page, 'Manager password').fill('teh-tarik-88');
  await page.goBack();
  await expect(field(page, 'Branch name')).toBeFocused();
  await press(page, 'Next');
  await press(page, 'Create branch');

  await expect(toast(page)).toHaveText('Branch created');
  await expect(rows(page)).toHaveText([`${name}1 AgentsProcessing`]);
  expect(sent).toEqual([
    { name, is_processing: 1, manager_name: 'Kumar Selvam', manager_email: email, manager_password: 'teh-tarik-88' },
  ]);
  const manager = await dataOf((await apiAs(email, 'teh-tarik-88')).get('/api/me'));
  expect(manager).toMatchObject({ roles: ['manager'], branch: { name } });

  // Closing took back both steps' history entries, so the next sheet still closes with one Back.
  await press(page, 'New branch');
  await expect(field(page, 'Branch name')).toHaveValue('');
  await page.goBack();
  await expect(sheet(page, 'New branch')).toBeHidden();
  await expect(rows(page)).toHaveCount(1);
});

test('a refused branch keeps what was entered and shows the step at fault', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, USER_MANAGE);
  await fillNewBranch(page, { name: 'HQ', email: ' Manager@Demo.TEST ' });
  await press(page, 'Create branch');
  await expect(toast(page)).toHaveText('Something went wrong');
  await expectRefused(field(page, 'Branch name'), 'A branch with this name already exists');
  await expect(field(page, 'Branch name')).toBeFocused();

  await field(page, 'Branch name').fill(`Kuantan ${unique()}`);
  await press(page, 'Next');
  await press(page, 'Create branch');
  await expectRefused(field(page, 'Manager email'), '.*already.*');
  await expect(field(page, 'Manager password')).toHaveValue('teh-tarik-88');
});

test("a failed branch says 'Something went wrong' and is not sent again", async ({ page }) => {
  const sent = watchCalls(page, 'POST', '/branches');
  await logIn(page.request, 'master');
  await visit(page, USER_MANAGE);
  await refuse(page, '/branches', 503, { code: 'unavailable', message: 'Down for a moment' });
  await fillNewBranch(page, { name: 'Kuantan', email: 'kumar@example.test' });
  await press(page, 'Create branch');
  await expect(toast(page)).toHaveText('Something went wrong');
  expect(sent).toMatchObject([{ is_processing: 0 }]);
});

test('the master renames a branch and makes it a processing one', async ({ page, apiAs }) => {
  const branch = await openBranch(await apiAs('master'));
  const name = `<b>Ipoh</b> 怡保 ${unique()}`;
  await logIn(page.request, 'master');
  await visit(page, `${USER_MANAGE}/agent/${branch.id}`);
  await press(page, 'Edit branch');
  await expectGoodLooks(page, 'edit-branch');
  await field(page, 'Branch name').fill(' ');
  await press(page, 'Save');
  await expectRefused(field(page, 'Branch name'), 'Branch name required');
  await field(page, 'Branch name').fill(name);
  await page.getByRole('switch').check();
  await press(page, 'Save');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  expect(await dataOf(page.request.get(`/api/branches/${branch.id}`))).toMatchObject({ name, is_processing: true });
});

test("a manager has the list without 'New branch'", async ({ page }) => {
  await logIn(page.request, 'manager');
  await visit(page, USER_MANAGE);
  await expect(rows(page).filter({ hasText: 'HQ' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'New branch' })).toHaveCount(0);
});

test("a branch that does not exist is 'Page Not Found'", async ({ page }) => {
  await logIn(page.request, 'master');
  for (const id of ['999999', 'abc', '1,2']) {
    expect((await visit(page, `${USER_MANAGE}/agent/${id}`)).status()).toBe(404);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page Not Found');
  }
});
