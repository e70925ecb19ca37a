import { addFiles, button, control, fillToReview, readCase, submittedCaseId } from './support/applicant';
import { cutReads, loseNextAnswer } from './support/bad-line';
import { caseHeader, createCase, moveCase, openCaseAs, updateStatus } from './support/cases';
import { card, chooseStatus, confirm, deskLink, field, openDeskAs, openSheet } from './support/desk';
import { expect, logIn, test, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { pdf } from './support/sample-files';
import { sheet as sheetNamed } from './support/screens';
import { DEMO_PASSWORD } from './support/server';

const UNCONFIRMED = /^No answer came/;

async function logInAgain(page) {
  await button(page, 'Log in again').click();
  const sheet = sheetNamed(page, 'Log in again');
  await sheet.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await confirm(sheet, 'Login');
  await expect(button(page, 'Log in again')).toBeHidden();
}

test('a status and a payment whose answers are lost are found to be saved', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await openDeskAs(page, 'master', id);
  await loseNextAnswer(page, '**/update-status');
  await updateStatus(page, 'Submit To HQ');
  await loseNextAnswer(page, '**/payments');
  await confirm(await openSheet(page, 'Record payment', { Amount: '400' }));
  await expect(toast(page)).toHaveText('Payment recorded');
  expect((await readCase(page.request, id)).fee_collected).toBe('400.00');
});

test('when that cannot be found out the screen says so, and another try counts once', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await moveCase(await apiAs('master'), id, 'documents_submitted');
  await openDeskAs(page, 'master', id);
  const bank = await openSheet(page, 'Add bank', { Bank: 'RHB', Outcome: 'Rejected', Reason: 'Too many debts' });
  await loseNextAnswer(page, '**/submissions');
  let mend = await cutReads(page);
  await button(bank, 'Save').click();
  await expect(toast(page)).toHaveText(UNCONFIRMED);
  await mend();
  await confirm(bank);
  await expect(card(page, 'Banks').getByRole('listitem')).toHaveCount(1);

  const status = await chooseStatus(page, 'Review For Next Bank', {});
  await loseNextAnswer(page, '**/update-status');
  mend = await cutReads(page);
  await button(status, 'Update Status').click();
  await expect(status.getByRole('alert')).toHaveText(UNCONFIRMED);
  await mend();
  await confirm(status, 'Update Status');
  await expect(caseHeader(page)).toContainText('Review For Next Bank');
});

/** Taps a button whose write arrives, on a line that then gives no word of it. */
async function saveUnconfirmed(page, url, name) {
  await loseNextAnswer(page, url);
  const mend = await cutReads(page);
  await button(page, name).click();
  await expect(toast(page)).toHaveText(UNCONFIRMED);
  await mend();
}

test('what is put back after a lost answer stays put back, a field as well as a file', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await openCaseAs(page, 'master', id);
  await button(page, 'Edit').click();
  await control(page, 'disbursement_acc_no').fill('111122223333');
  await addFiles(page, 'pay_slip', [await pdf('wrong.pdf')]);
  await saveUnconfirmed(page, `**/api/loans/${id}`, 'Done');

  await control(page, 'disbursement_acc_no').fill('514012345678');
  await button(page, 'Remove wrong.pdf').click();
  await button(page, 'Done').click();
  await expect(page.getByText('Your last changes are not saved')).toBeVisible();
  await button(page, 'Done').click();
  await expect(toast(page)).toHaveText('Application updated!');
  expect(await readCase(page.request, id)).toMatchObject({ disbursement_acc_no: '514012345678', pay_slip: [] });
});

test('a payment that may be saved is neither closed nor corrected as if it were not', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await openDeskAs(page, 'master', id);
  const sheet = await openSheet(page, 'Record payment', { Amount: '400' });
  await saveUnconfirmed(page, '**/receipts', 'Save');
  await button(sheet, 'Close').click();
  await expect(sheetNamed(page, 'Discard changes?')).toContainText('This may already be saved');
  await button(page, 'Keep editing').click();

  await field(page, 'Reference').fill('TT-1');
  await button(page, 'Save').click();
  await expect(page.getByText('The payment is recorded as you first sent it')).toBeVisible();
  await expect(button(page, 'Add a second payment')).toBeVisible();
  await expectGoodLooks(page, 'saved-earlier');
  expect((await readCase(page.request, id)).fee_collected).toBe('400.00');
});

test('a note outlasts a look at Details and at the desk, and is added once even after a lost answer', async ({
  page,
  apiAs,
}) => {
  const { id } = await createCase(await apiAs());
  await openCaseAs(page, 'agent', id);
  const tab = (name) => page.getByRole('tab', { name }).click();
  await tab('Log');
  await field(page, 'Note').fill('Prefers evenings');
  await tab('Details');
  await deskLink(page).click();
  await expect(card(page, 'Banks')).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await tab('Log');
  await expect(field(page, 'Note')).toHaveValue('Prefers evenings');

  await saveUnconfirmed(page, '**/notes', 'Add note');
  await tab('Details');
  await tab('Log');
  await button(page, 'Add note').click();
  await expect(toast(page)).toHaveText('Note added');
  await expect(page.getByRole('list', { name: 'Log' }).getByText('Prefers evenings')).toHaveCount(1);
  await tab('Details');
  await tab('Log');
  await expect(field(page, 'Note')).toHaveValue('');
});

test('a login that ends during an edit is renewed in place', async ({ page, context, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await openCaseAs(page, 'agent', id);
  await button(page, 'Edit').click();
  await control(page, 'employment_position').fill('Buyer');
  await context.clearCookies();
  await button(page, 'Done').click();
  await expect(button(page, 'Log in again')).toBeInViewport();
  await expectGoodLooks(page, 'login-ended');
  await logInAgain(page);
  await button(page, 'Done').click();
  await expect(toast(page)).toHaveText('Application updated!');
  expect((await readCase(page.request, id)).employment_position).toBe('Buyer');
});

test('once it is renewed, the status sheet no longer says that it has ended', async ({ page, context, apiAs }) => {
  await openCaseAs(page, 'master', (await createCase(await apiAs())).id);
  const sheet = await chooseStatus(page, 'Submit To HQ', { Comment: 'Looks complete' });
  await context.clearCookies();
  await button(sheet, 'Update Status').click();
  await logInAgain(page);
  await expect(sheet).not.toContainText('Your login has ended');
  await sheet.getByRole('radio', { name: 'Submit To HQ' }).check();
  await confirm(sheet, 'Update Status');
  await expect(caseHeader(page)).toContainText('Submit To HQ');
});

test('a login that ends during a fill-in is renewed in place too', async ({ page, context }) => {
  await logIn(page.request, 'agent');
  await visit(page, '/portal/fill-in');
  await fillToReview(page, { customer_name: 'Filled In Twice' });
  await context.clearCookies();
  await button(page, 'Submit').click();
  await logInAgain(page);
  await button(page, 'Submit').click();
  expect((await readCase(page.request, await submittedCaseId(page))).customer_name).toBe('Filled In Twice');
});
