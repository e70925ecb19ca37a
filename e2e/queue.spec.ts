import ExcelJs from 'exceljs';
import { oldCase } from '../lib/gateway/laravel/testing/records';
import { button } from './support/applicant';
import { caseRows, moveCase } from './support/cases';
import { card } from './support/desk';
import { expect, logIn, test, toast, visit } from './support/fixtures';
import { test as inFrontOfLaravel } from './support/laravel';
import { expectGoodLooks } from './support/looks';
import { countTaps, sheet } from './support/screens';
import { allRows, answerOf, applyTo, businessToday, dataOf, hire, openBranch } from './support/team';

/** A branch of its own, whose agent has sent so many cases to HQ. */
async function morning(apiAs, count) {
  const [master, applicant] = [await apiAs('master'), await apiAs()];
  const branch = await openBranch(master);
  const lead = await hire(master, branch);
  const ids = [];
  while (ids.length < count) {
    ids.push(await applyTo(applicant, lead));
    await moveCase(master, ids.at(-1), 'submitted');
  }
  const assigneesNow = async () =>
    (await allRows(master, `/api/loans?branch=${branch.id}`)).map((row) => row.assignee_name);
  return { master, branch, lead, ids, assigneesNow, list: `/portal/application?branch=${branch.id}` };
}

async function openAssigning(page, count) {
  await button(page, 'Select').tap();
  await button(page, `Select all ${count}`).tap();
  await button(page, `Assign ${count}`).tap();
  return sheet(page, `Assign ${count} cases`);
}

test("a morning's 40 cases are cleared 20 at a time, each in 6 taps at most", async ({ page, apiAs }) => {
  const { master, branch, list, assigneesNow } = await morning(apiAs, 40);
  const priya = (await dataOf(master.get('/api/assignee?name=Priya')))[0];
  await logIn(page.request, 'assistant');
  await visit(page, list);
  const taps = await countTaps(page);

  await button(page, 'Unassigned').tap();
  await expect(page.getByText('40 cases', { exact: true })).toBeVisible();
  await expect(caseRows(page).first()).toContainText(/Aina Zulkifli→Unassigned/);
  const assigning = await openAssigning(page, 20);
  await assigning.getByRole('checkbox', { name: `Priya Nair HQ · ${priya.open_cases} open cases` }).tap();
  await button(assigning, 'Done').tap();
  await expect(toast(page)).toHaveText('20 cases assigned to Priya Nair');
  expect(await taps()).toBe(6);
  await expect(page.getByText('20 cases', { exact: true })).toBeVisible();

  await openAssigning(page, 20);
  await assigning.getByRole('button', { name: /^Share evenly/ }).tap();
  await expectGoodLooks(page, 'assign-many');
  await button(assigning, 'Done').tap();
  await expect(toast(page)).toHaveText('20 cases shared out');
  expect(await taps()).toBe(6 + 5);
  await expect(page.getByText(/^Nothing matches: Open · Unassigned · Taiping \d+\./)).toBeVisible();

  const names = await assigneesNow();
  expect(names.slice(0, 20)).toEqual(Array(20).fill('Priya Nair'));
  const sharedOut = (await allRows(master, `/api/loans?branch=${branch.id}`)).slice(20);
  const everyone = await allRows(master, '/api/assignee');
  const shares = everyone.map(({ id }) => sharedOut.filter(({ assignee_id }) => assignee_id === id).length);
  expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
  expect(names).not.toContain(null);
});

test('a case that a colleague has assigned is named, the rest go through, and a lost line loses no tick', async ({
  page,
  context,
  apiAs,
}) => {
  const { master, list, ids, assigneesNow } = await morning(apiAs, 7);
  await logIn(page.request, 'assistant');
  await visit(page, list);
  const assigning = await openAssigning(page, 7);
  const choosePriya = () => assigning.getByRole('checkbox', { name: /^Priya Nair/ }).tap();
  await choosePriya();
  await context.setOffline(true);
  await button(assigning, 'Done').tap();
  await expect(assigning.getByRole('alert')).toHaveText('0 of 7 cases assigned. Not assigned:');
  await context.setOffline(false);
  await button(assigning, 'Back to the list').tap();
  await expect(assigning).toBeHidden();
  await expectGoodLooks(page, 'selecting');

  const [farid] = await dataOf(master.get('/api/assignee?name=Farid Ismail'));
  await answerOf(master.patch(`/api/loans/${ids[0]}/assign-case`, { data: { assignee_id: farid.id } }));
  await button(page, 'Assign 7').tap();
  await choosePriya();
  await button(assigning, 'Done').tap();
  await expect(assigning.getByRole('listitem')).toHaveText([
    new RegExp(`^Aminah \\w+ #${ids[0]}It was assigned to Farid Ismail meanwhile$`),
  ]);
  await expect(button(assigning, 'Done')).toHaveCount(0);
  await expectGoodLooks(page, 'not-assigned');
  await button(assigning, 'Back to the list').tap();
  await expect(caseRows(page).last()).toContainText('Farid Ismail');
  expect(await assigneesNow()).toEqual([...Array(6).fill('Priya Nair'), 'Farid Ismail']);
});

test('ticks outlast a search, and an assignment whose answer is lost is not said to have failed', async ({
  page,
  apiAs,
}) => {
  const { list, ids, assigneesNow } = await morning(apiAs, 3);
  await logIn(page.request, 'assistant');
  await visit(page, list);
  await button(page, 'Select').tap();
  await page.getByRole('checkbox').last().tap();
  await page.getByRole('searchbox').fill(`#${ids[1]}`);
  await expect(page.getByRole('checkbox')).toHaveCount(1);
  await page.getByRole('checkbox').tap();
  await expect(page.getByText('Also ticked: 1 that this list does not show.')).toBeVisible();

  await page.route('**/assign-case', (route) => route.fetch().then(() => route.abort()));
  await page.route('**/api/writes?*', (route) => route.abort());
  await button(page, 'Assign 2').tap();
  await page.getByRole('checkbox', { name: /^Priya Nair/ }).tap();
  await button(page, 'Done').tap();
  await expect(sheet(page, 'Assign 2 cases').getByText('0 of 2 cases assigned, and 2 more may be.')).toBeVisible();
  expect(await assigneesNow()).toEqual([null, 'Priya Nair', 'Priya Nair']);
});

test('a full row is no taller than 100 px, and a lender, the order and the export go by the list on screen', async ({
  page,
  apiAs,
}) => {
  const { master, list, ids, branch } = await morning(apiAs, 3);
  const bank = `Koperasi ${branch.name}`;
  const [priya] = await dataOf(master.get('/api/assignee?name=Priya'));
  const today = businessToday();
  for (const id of ids.slice(0, 2)) {
    await answerOf(master.patch(`/api/loans/${id}/assign-case`, { data: { assignee_id: priya.id } }));
    await answerOf(master.post(`/api/loans/${id}/submissions`, { data: { bank, amount_asked: 125_000 } }));
    await answerOf(
      master.put(`/api/loans/${id}/follow-up`, { data: { date: today, note: 'Ring the officer. '.repeat(9) } }),
    );
  }
  await logIn(page.request, 'master');
  await visit(page, list);
  const row = caseRows(page).last();
  await expect(row).toContainText(
    new RegExp(`Lead: Aina Zulkifli→Assignee: Priya NairRM 125,000.00Due: Ring the officer.*${bank}`),
  );
  await expect(page.getByText('0 days')).toHaveCount(0);
  expect((await row.boundingBox()).height).toBeLessThanOrEqual(100);

  await button(page, 'Lender').tap();
  await sheet(page, 'Lender').getByRole('radio', { name: bank }).tap();
  await button(page, 'Order: Newest first').tap();
  await expect(caseRows(page)).toHaveText(ids.slice(0, 2).map((id) => new RegExp(`#${id}\\D`)));
  await expect(page.getByText('2 cases', { exact: true })).toBeVisible();
  await expectGoodLooks(page, 'queue');

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export To Excel').tap()]);
  const [exported] = (await new ExcelJs.Workbook().xlsx.readFile(await download.path())).worksheets;
  expect([download.suggestedFilename(), exported.getColumn(1).values.slice(2)]).toEqual([
    'cases.xlsx',
    ids.slice(0, 2),
  ]);

  await logIn(page.request, branch.managerEmail);
  await visit(page, list);
  await expect(page.getByText('3 cases', { exact: true })).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Select|Export To Excel)$/ })).toHaveCount(0);
});

test("HQ's Today leads to the unassigned cases, and counts them as the list does", async ({ page }) => {
  await logIn(page.request, 'assistant');
  await visit(page, '/portal/dashboard?tab=myself');
  const link = card(page, 'Today').getByRole('link', { name: /^Unassigned cases \d+$/ });
  const [count] = /\d+/.exec(await link.textContent());
  await expectGoodLooks(page, 'today-hq');
  await link.tap();
  await expect(page.getByText(`${count} cases`, { exact: true })).toBeVisible();
  await expectGoodLooks(page, 'unassigned');
});

inFrontOfLaravel(
  'in front of Laravel, many are assigned and counted, and no filter of ours is offered',
  async ({ page, laravel }) => {
    laravel.loans.push(...[1, 2, 3].map((id) => oldCase(id)));
    await logIn(page.request, 'master');
    await visit(page, '/portal/application?unassigned=1');
    await expect(page.getByText('3 cases', { exact: true })).toBeVisible();
    await expect(page.getByRole('button', { name: /^(Open|Unassigned|Lender|Order|Clear all)/ })).toHaveCount(0);
    await expect(button(page, 'Export To Excel')).toBeVisible();

    const assigning = await openAssigning(page, 3);
    laravel.loans.pop();
    await assigning.getByRole('checkbox', { name: /^Mei Ling/ }).tap();
    await button(assigning, 'Done').tap();
    await expect(assigning.getByRole('listitem')).toHaveText([/^Customer 3 #3/]);
    expect(laravel.loans.map(({ assignee_id }) => assignee_id)).toEqual([2, 2]);

    await visit(page, '/portal/application/edit/1');
    await expect(button(page, 'Next: Submit To HQ')).toBeVisible();
    await expect(page.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute('href', 'https://wa.me/60123456789');
    await expectGoodLooks(page, 'glance-laravel');
  },
);
