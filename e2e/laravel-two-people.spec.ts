import { oldCase } from '../lib/gateway/laravel/testing/records';
import { button, control, correct, DEMO_LINK, fillToReview } from './support/applicant';
import { cutReads, holdReads, loseNextAnswer } from './support/bad-line';
import { caseHeader, openCaseAs, updateStatus } from './support/cases';
import { withDevices } from './support/chase';
import { card, chooseStatus, confirm, openSheet } from './support/desk';
import { expect, logIn, toast, visit } from './support/fixtures';
import { test as base } from './support/laravel';

const test = withDevices(base);

async function edit(page, name, value) {
  await button(page, 'Edit').click();
  await control(page, name).fill(value);
}

test("an edit keeps a colleague's amount, and names what can no longer be saved", async ({
  page,
  newDevice,
  laravel,
}) => {
  laravel.loans.push(oldCase(1));
  const other = await newDevice();
  await openCaseAs(page, 'agent', 1);
  await openCaseAs(other, 'master', 1);
  await edit(page, 'employment_position', 'Buyer');
  await edit(other, 'fee_collected', '2500');
  for (const screen of [other, page]) {
    await button(screen, 'Done').click();
    await expect(toast(screen)).toHaveText('Application updated!');
  }
  expect(laravel.loans[0]).toMatchObject({ employment_position: 'Buyer', fee_collected: '2500.00' });

  await edit(page, 'customer_home_address', '7 Jalan Baru');
  await updateStatus(other, 'Submit To HQ');
  laravel.loans[0].locked = true;
  await button(page, 'Done').click();
  await expect(card(page, 'Not saved')).toContainText('7 Jalan Baru');
});

test('a status whose answer is lost is found to be saved, and one from an old sheet is refused', async ({
  page,
  newDevice,
  laravel,
}) => {
  laravel.loans.push(oldCase(1));
  const other = await newDevice();
  await openCaseAs(page, 'master', 1);
  await openCaseAs(other, 'assistant', 1);
  const old = await chooseStatus(other, 'Submit To HQ', { Comment: 'Complete' });
  await loseNextAnswer(page, '**/update-status');
  await updateStatus(page, 'Submit To HQ');

  await button(old, 'Update Status').click();
  await expect(old.getByRole('alert')).toContainText('moved to Submit To HQ');
  await expect(caseHeader(other)).toContainText('Submit To HQ');
  expect(laravel.loans[0].comments).toHaveLength(1);
});

test('a name that is corrected from an old list leaves the leaver deactivated', async ({
  page,
  newDevice,
  laravel,
}) => {
  const other = await newDevice();
  for (const [screen, who] of [
    [page, 'manager'],
    [other, 'master'],
  ]) {
    await logIn(screen.request, who);
    await visit(screen, '/portal/user-manage/agent/2');
  }
  await holdReads(page);
  const sheet = await openSheet(other, /Siti/);
  await other.getByRole('switch', { name: 'Active' }).uncheck();
  await confirm(sheet);
  await confirm(await openSheet(page, /Siti/, { Name: 'Siti Aminah Ali' }));
  expect(laravel.users[3]).toMatchObject({ name: 'Siti Aminah Ali', status: 'inactive' });
});

test('a correction after a lost answer makes no second case', async ({ page, laravel }) => {
  await visit(page, DEMO_LINK);
  await fillToReview(page);
  await loseNextAnswer(page, '**/api/loans');
  const mend = await cutReads(page);
  await button(page, 'Submit').click();
  await expect(page.getByText('We could not confirm that your application arrived')).toBeVisible();
  await mend();
  await correct(page, 'employment', 'employment_position', 'Manager');
  await button(page, 'Submit').click();
  await expect(page.getByRole('heading', { name: 'Your application has arrived' })).toBeVisible();
  await expect(page.getByText('#1')).toBeVisible();
  expect(laravel.loans).toHaveLength(1);
});
