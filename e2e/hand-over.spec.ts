import { expect, logIn, test, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { applyTo, dataOf, hire, openBranch } from './support/team';

async function pick(page, name) {
  const picker = page.getByRole('dialog', { name: 'Select Agent' });
  await picker.getByRole('radio', { name }).click();
  await picker.getByRole('button', { name: 'Done' }).click();
}

test("a manager hands a leaver's cases over while deactivating, and changes one case's lead", async ({
  page,
  apiAs,
}) => {
  const master = await apiAs('master');
  const branch = await openBranch(master);
  const leaver = await hire(master, branch, { name: 'Aina Zulkifli' });
  await hire(master, branch, { name: 'Ravi Kumar' });
  const id = await applyTo(await apiAs(), leaver);
  await logIn(page.request, branch.managerEmail);
  await visit(page, `/portal/user-manage/agent/${branch.id}`);

  await page.getByRole('button', { name: /Aina Zulkifli/ }).click();
  await page.getByRole('switch', { name: 'Active' }).uncheck();
  const successor = page.getByRole('button', { name: /^Hand over to/ });
  await expect(successor).toHaveAccessibleDescription(
    'Takes over 1 open case and 1 link. Closed cases keep their lead.',
  );
  await successor.click();
  await expect(page.getByRole('group', { name: 'Agents' }).locator('label')).toHaveText([/^Mei Ling/, /^Ravi Kumar/]);
  await pick(page, 'Ravi Kumar');
  await expect(successor).toHaveText('Ravi Kumar');
  await expectGoodLooks(page, 'hand-over');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(toast(page)).toHaveText('Agent updated successfully');

  await visit(page, `/portal/user-manage?search=${branch.name}`);
  await expect(page.getByRole('list', { name: 'Branches' })).toHaveText(`${branch.name}2 Agents`);

  await visit(page, `/portal/application/edit/${id}`);
  const assignment = page.getByRole('region', { name: 'Assignment' });
  await expect(assignment).toContainText('Agent In LeadRavi Kumar');
  await assignment.getByRole('button', { name: 'Change lead' }).click();
  await pick(page, 'Mei Ling');
  await expect(assignment).toContainText('Agent In LeadMei Ling');
});

test('a manager is told when a colleague has meanwhile handed the work to someone else', async ({ page, apiAs }) => {
  const master = await apiAs('master');
  const branch = await openBranch(master);
  const leaver = await hire(master, branch, { name: 'Aina Zulkifli' });
  const first = await hire(master, branch, { name: 'Ravi Kumar' });
  await applyTo(await apiAs(), leaver);
  await logIn(page.request, branch.managerEmail);
  await visit(page, `/portal/user-manage/agent/${branch.id}`);
  await page.getByRole('button', { name: /Aina Zulkifli/ }).click();
  await page.getByRole('switch', { name: 'Active' }).uncheck();
  const successor = page.getByRole('button', { name: /^Hand over to/ });
  await successor.click();
  await pick(page, 'Mei Ling');

  await dataOf(master.put(`/api/users/${leaver.id}`, { data: { status: 'inactive', successor_id: first.id } }));
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'Their work has meanwhile been handed over to Ravi Kumar',
  );
  await expect(successor).toHaveAccessibleDescription('They have nothing left to hand over.');
});
