import { addFiles, button, control, readCase } from './support/applicant';
import { holdReads } from './support/bad-line';
import { caseAt, openPapers } from './support/billing';
import { assignTo, caseHeader, createCase, editCase, moveCase, openCaseAs, updateStatus } from './support/cases';
import { withDevices } from './support/chase';
import { card, chooseStatus, confirm, field, openDeskAs, openSheet } from './support/desk';
import { test as base, expect, logIn, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { pdf, smallPhoto } from './support/sample-files';
import { sheet as sheetNamed } from './support/screens';
import { dataOf, hire, openBranch } from './support/team';

const test = withDevices(base);

const notice = (page) => page.getByRole('alert').filter({ hasText: 'changed while you were editing' });

/** A return within half a second of the last read is passed over, so it is repeated. */
function refocusUntil(page, news) {
  return expect(async () => {
    await page.evaluate(() => window.dispatchEvent(new Event('focus')));
    await expect(news).toBeAttached({ timeout: 1000 });
  }).toPass();
}

/** A case at this status, with its desk open for the assistant on `page` and for the master on another phone. */
async function twoDesks({ page, apiAs, newDevice }, status, banks = []) {
  const { id } = await createCase(await apiAs());
  const master = await apiAs('master');
  await moveCase(master, id, status);
  for (const bank of banks) await dataOf(master.post(`/api/loans/${id}/submissions`, { data: { bank } }));
  const other = await newDevice();
  await openDeskAs(page, 'assistant', id);
  await openDeskAs(other, 'master', id);
  return { id, other, master };
}

test('a status from an old screen leaves the amounts that a colleague has entered', async ({
  page,
  apiAs,
  newDevice,
}) => {
  const { id, other, master } = await twoDesks({ page, apiAs, newDevice }, 'processing_under_bank');
  await holdReads(page);
  await editCase(master, id, { approved_loan_amount: '80000' });
  await updateStatus(page, 'Loan Approved');
  for (const label of ['Loan Agreement Signed', 'Loan Disbursed']) await updateStatus(page, label);

  const sheet = await chooseStatus(page, 'Fees Collected', {});
  await confirm(await openSheet(other, 'Record payment', { Amount: '2500' }));
  await confirm(sheet, 'Update Status');
  expect(await readCase(master, id)).toMatchObject({
    status: 'fees_collected',
    approved_loan_amount: '80000.00',
    fee_collected: '2500.00',
  });
});

test("a reference keeps a colleague's offer, and each move by a bank is named and can be undone", async ({
  page,
  apiAs,
  newDevice,
}) => {
  const { other } = await twoDesks({ page, apiAs, newDevice }, 'documents_submitted', ['Maybank', 'CIMB']);
  const old = await openSheet(page, /^Maybank/, { Reference: 'PL-7' });
  const offer = { Outcome: 'Approved', 'Amount offered': '45000', "The client's answer": 'Accepted' };
  await confirm(await openSheet(other, /^Maybank/, offer));
  await expect(toast(other)).toHaveText('Submission saved. The case is now at Loan Approved.');
  await confirm(old);
  await expect(card(page, 'Banks')).toContainText(/MaybankOffer acceptedRM 45,000.00.*PL-7/);

  await confirm(await openSheet(page, /^Maybank/, { "The client's answer": 'Not taken' }));
  await expect(toast(page)).toHaveText('Submission saved. The case is now at Processing Under Bank.');
  const next = await chooseStatus(page, 'Loan Approved', {});
  await expect(field(next, 'Approved loan amount')).toHaveValue('');
  await button(next, 'Close').click();
  await button(page, 'Discard').click();
  await button(page, 'Undo').click();
  await expect(caseHeader(page)).toContainText('Loan Approved');
});

test("a colleague's follow-up is neither replaced nor finished unseen", async ({ page, apiAs, newDevice }) => {
  const { other } = await twoDesks({ page, apiAs, newDevice }, 'submitted');
  const mine = await openSheet(page, 'Set follow-up', { Note: 'Call the client' });
  await confirm(await openSheet(other, 'Set follow-up', { Note: 'Visit the bank' }));
  // Reading the case again beneath the typing does not count as having seen it.
  await refocusUntil(page, page.getByText('Visit the bank'));
  await button(mine, 'Save').click();
  await expect(notice(page)).toContainText(/has meanwhile set a follow-up for .*: Visit the bank/);
  await expect(field(mine, 'Note')).toHaveValue('Call the client');
  await expectGoodLooks(page, 'follow-up-conflict');
  await confirm(mine);

  await button(card(other, 'Follow-up'), 'Done').click();
  await expect(toast(other)).toContainText('Call the client');
  await expect(card(other, 'Follow-up')).toContainText('Call the client');
});

test("a fee that is being typed stays on screen when a colleague's is of the other kind", async ({
  page,
  apiAs,
  newDevice,
}) => {
  const { id, other, master } = await twoDesks({ page, apiAs, newDevice }, 'loan_disbursed');
  const sheet = await openSheet(page, 'Set fee', { Amount: '2000' });
  const theirs = await openSheet(other, 'Set fee');
  await button(theirs, 'A share of the loan').click();
  await field(theirs, 'Percentage').fill('5');
  await confirm(theirs);

  await button(sheet, 'Save').click();
  await expect(notice(page)).toContainText('What you typed is kept');
  await expect(field(sheet, 'Amount')).toHaveValue('2,000.00');
  await confirm(sheet);
  const { fees } = await dataOf(master.get(`/api/loans/${id}/desk`));
  expect([fees.agreed, fees.percent]).toEqual(['2000.00', undefined]);
});

test("a fee that was typed over and put back follows a colleague's", async ({ page, apiAs, newDevice }) => {
  const { id, master } = await twoDesks({ page, apiAs, newDevice }, 'loan_disbursed');
  await confirm(await openSheet(page, 'Set fee', { Amount: '2000' }));
  const sheet = await openSheet(page, 'Change fee', { Amount: '2100' });
  await field(sheet, 'Amount').fill('2000');
  await button(sheet, 'The lender').click();
  await dataOf(master.put(`/api/loans/${id}/agreed-fee`, { data: { percent: '7' } }));

  await button(sheet, 'Save').click();
  await expect(notice(page)).toBeVisible();
  await expect(field(sheet, 'Percentage')).toHaveValue('7');
  await confirm(sheet);
  expect((await dataOf(master.get(`/api/loans/${id}/desk`))).fees).toMatchObject({ percent: '7.00', payer: 'lender' });
});

test('an offer that is being corrected stays on screen when a colleague records a rejection', async ({
  page,
  apiAs,
  newDevice,
}) => {
  const { id, other, master } = await twoDesks({ page, apiAs, newDevice }, 'processing_under_bank', [
    'Maybank',
    'CIMB Bank',
  ]);
  await confirm(await openSheet(page, /^Maybank/, { Outcome: 'approved', 'Amount offered': '50000' }));
  const sheet = await openSheet(page, /^Maybank/, { Months: '84' });
  await openDeskAs(other, 'master', id);
  await confirm(await openSheet(other, /^Maybank/, { Outcome: 'rejected', Reason: 'Too many debts' }));

  await button(sheet, 'Save').click();
  await expect(notice(page)).toBeVisible();
  await expect(field(sheet, 'Amount offered')).toHaveValue('50,000.00');
  await confirm(sheet);
  const { submissions } = await dataOf(master.get(`/api/loans/${id}/desk`));
  expect(submissions).toContainEqual(
    expect.objectContaining({ outcome: 'approved', offer_amount: '50000.00', offer_months: 84 }),
  );
});

test("a slip's amount stays when a colleague records a payment, and is booked only after a question", async ({
  page,
  apiAs,
  newDevice,
}) => {
  const master = await apiAs('master');
  const client = await caseAt(master, 'loan_disbursed');
  const path = `/api/loans/${client.id}`;
  await dataOf(master.put(`${path}/agreed-fee`, { data: { amount: '3000' } }));
  await dataOf(master.post(`${path}/invoices`, { data: {} }));
  const phone = await newDevice();
  await openPapers(phone, client);
  await phone.locator('input[name=slip]').setInputFiles(await smallPhoto('slip.jpg', '#c3e69e'));
  await expect(phone.getByText('We have your slip')).toBeVisible();

  await openDeskAs(page, 'assistant', client.id);
  const sheet = await openSheet(page, 'Check the slip');
  const shown = await field(sheet, 'Amount').inputValue();
  expect(shown).toMatch(/^3,\d{3}\.00$/);
  await dataOf(master.post(`${path}/receipts`, { data: { amount: '1080', method: 'qr' } }));
  const { collected } = (await dataOf(master.get(`${path}/desk`))).fees;
  await refocusUntil(page, page.getByRole('button', { name: /^Cancel the payment/, includeHidden: true }));
  await button(sheet, 'Confirm and issue the receipt').click();
  await expect(notice(page)).toContainText('Is this payment already in it?');
  await expect(field(sheet, 'Amount')).toHaveValue(shown);
  expect((await readCase(master, client.id)).fee_collected).toBe(collected);

  await field(sheet, 'Amount').fill('500');
  await confirm(sheet, 'Confirm and issue the receipt');
  expect((await dataOf(master.get(`${path}/desk`))).billing.slips).toMatchObject([{ state: 'confirmed' }]);
});

test('more than the agreed fee is booked only after a question', async ({ page, apiAs, newDevice }) => {
  const { id, other, master } = await twoDesks({ page, apiAs, newDevice }, 'loan_disbursed');
  const sheet = await chooseStatus(page, 'Fees Collected', { 'Fee collected': '30000' });
  await confirm(await openSheet(other, 'Set fee', { Amount: '3000' }));
  await button(sheet, 'Update Status').click();
  await expect(field(sheet, 'Fee collected')).toHaveAccessibleDescription(
    /Only RM 3,000.00 of the agreed fee is unpaid/,
  );
  expect((await readCase(master, id)).fee_collected).toBe('0.00');
  await expectGoodLooks(page, 'above-agreed-fee');
  await sheet.getByRole('checkbox', { name: /^The amount is right/ }).check();
  await confirm(sheet, 'Update Status');
  expect((await readCase(master, id)).fee_collected).toBe('30000.00');

  await openCaseAs(other, 'master', id);
  await button(other, 'Edit').click();
  await field(other, 'Fee collected').fill('3000');
  await expect(other.getByText('takes RM 27,000.00 of it back')).toBeVisible();
  await button(other, 'Done').click();
  await expect(toast(other)).toHaveText('Application updated!');
  await openDeskAs(other, 'master', id);
  await expect(other.getByRole('list', { name: 'Payments' })).toContainText('Correction');
  await expect(other.getByRole('button', { name: /^Cancel the payment/ })).toHaveCount(0);
});

test('an edit that the case overtakes saves the pay slip, and names the address as unsaved', async ({
  page,
  apiAs,
  newDevice,
}) => {
  const { id } = await createCase(await apiAs());
  await openCaseAs(page, 'agent', id);
  await button(page, 'Edit').click();
  await control(page, 'customer_home_address').fill('7 Jalan Baru, Ipoh');
  await addFiles(page, 'pay_slip', [await pdf('march.pdf')]);
  const other = await newDevice();
  await openCaseAs(other, 'manager', id);
  await updateStatus(other, 'Submit To HQ');

  await button(page, 'Done').click();
  await expect(notice(page).getByRole('listitem')).toHaveText([
    'Status is now Submit To HQ',
    'Saved from your edit: Pay Slip',
  ]);
  await expect(card(page, 'Not saved')).toContainText('7 Jalan Baru, Ipoh');
  await expectGoodLooks(page, 'edit-partly-saved');
  expect(await readCase(page.request, id)).toMatchObject({
    pay_slip: { length: 1 },
    customer_home_address: expect.stringContaining('Kenanga'),
  });
});

test('a name that is corrected from an old list leaves the leaver deactivated', async ({ page, apiAs, newDevice }) => {
  const master = await apiAs('master');
  const branch = await openBranch(master);
  const { id } = await hire(master, branch);
  const other = await newDevice();
  for (const [screen, who] of [
    [page, branch.managerEmail],
    [other, 'master'],
  ]) {
    await logIn(screen.request, who);
    await visit(screen, `/portal/user-manage/agent/${branch.id}`);
  }
  await holdReads(page);
  await openSheet(other, /Aina/);
  await other.getByRole('switch', { name: 'Active' }).uncheck();
  await confirm(sheetNamed(other, 'Edit agent'));

  await confirm(await openSheet(page, /Aina/, { Name: 'Aina Sofea' }));
  expect(await dataOf(master.get(`/api/users/${id}`))).toMatchObject({ name: 'Aina Sofea', status: 'inactive' });
});

test('the assignee picker stays open when the lead has meanwhile submitted the case', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await openCaseAs(page, 'assistant', id);
  await moveCase(await apiAs('agent'), id, 'submitted');

  await page.getByRole('button', { name: /^Assignee/ }).click();
  await expect(caseHeader(page)).toContainText('Submit To HQ');
  const picker = sheetNamed(page, 'Select Agent');
  await picker.getByRole('radio').first().click();
  await button(picker, 'Done').click();
  await expect(toast(page)).toHaveText('Case assigned');
});

test('a screen that regains the focus shows what has happened, and a deactivated assignee as such', async ({
  page,
  apiAs,
}) => {
  const master = await apiAs('master');
  const hq = (await dataOf(master.get('/api/me'))).branch;
  const assignee = await hire(master, hq, { name: 'Aaron Leaver' });
  const { id } = await createCase(await apiAs());
  await openCaseAs(page, 'master', id);
  await assignTo(page, assignee.name);
  await dataOf(master.put(`/api/users/${assignee.id}`, { data: { status: 'inactive' } }));
  await refocusUntil(page, page.getByRole('button', { name: `Assignee: ${assignee.name} (Deactivated)` }));
});
