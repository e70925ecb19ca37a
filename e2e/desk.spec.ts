import excel from 'exceljs';
import { button } from './support/applicant';
import { caseHeader, caseRows, createCase, moveCase, openCaseAs, updateStatus } from './support/cases';
import { card, chooseStatus, confirm, deskLink, field, fill, openDeskAs, openSheet } from './support/desk';
import { expect, test, toast, visit } from './support/fixtures';
import { expectGoodLooks, scriptBytes } from './support/looks';

test('a case is rejected at one bank and approved at another, and its fee is collected', async ({ page, apiAs }) => {
  test.slow();
  const { id, name } = await createCase(await apiAs());
  const master = await apiAs('master');
  for (const status of ['agreement_signed', 'documents_submitted']) await moveCase(master, id, status);
  await openCaseAs(page, 'master', id);

  await test.step('the file goes to two banks', async () => {
    const sending = { Bank: 'CIMB', 'Amount asked': '60000', Reference: 'PL-1001' };
    const sheet = await chooseStatus(page, 'Processing Under Bank', sending);
    await expectGoodLooks(page, 'desk-status-sent');
    await confirm(sheet, 'Update Status');
    await deskLink(page).click();

    await openSheet(page, 'Add bank', { Bank: 'Others', 'Name of the lender': 'cimb' });
    await expect(field(page, 'Amount asked')).toHaveValue('60,000.00');
    await button(page, 'Save').click();
    await expect(field(page, 'Name of the lender')).toHaveAccessibleDescription('This case is already waiting at CIMB');
    await fill(page, { Bank: 'Bank Rakyat' });
    await confirm(page.getByRole('dialog'));
  });

  await test.step('one rejects it, which leaves the status', async () => {
    const sheet = await chooseStatus(page, 'Loan Rejected', { Comment: 'Too many commitments' });
    await button(page, 'Update Status').click();
    await expect(field(sheet, 'Rejected by')).toHaveAccessibleDescription('Please choose the bank');
    await fill(sheet, { 'Rejected by': 'CIMB' });
    await expect(sheet).toContainText('still open at Bank Rakyat');
    await confirm(sheet, 'Update Status');
    await expect(toast(page)).toHaveText('Rejection recorded');
    await expect(caseHeader(page)).toContainText('Processing Under Bank');
  });

  await test.step("the other's offer is entered once, and fills the approved amount", async () => {
    const offer = { 'Amount offered': '50000', 'Yearly rate in %': '5', 'Rate type': 'Flat', Months: '60' };
    const answer = await openSheet(page, /^Bank Rakyat/, { Outcome: 'Approved', ...offer });
    await expectGoodLooks(page, 'desk-offer');
    await confirm(answer);
    const sheet = await chooseStatus(page, 'Loan Approved', {});
    await expect(field(sheet, 'Approved loan amount')).toHaveValue('50,000.00');
    await expect(field(sheet, 'Months')).toHaveValue('60');
    await confirm(sheet, 'Update Status');
    await expect(card(page, 'Banks').getByRole('listitem')).toHaveText([
      /^CIMBRejectedToo many commitments.*asked RM 60,000.00 · PL-1001/,
      /^Bank RakyatOffer acceptedRM 50,000.00 · 5.00% flat \(9.15% effective\) · 60 months · about RM 1,041.67 a month/,
    ]);
  });

  await test.step('the fee comes in two parts, and the rest is written off', async () => {
    await confirm(await openSheet(page, 'Set fee', { Amount: '2500' }));
    await confirm(await openSheet(page, 'Record payment', { Amount: '100' }));
    await confirm(await openSheet(page, 'Cancel the payment of RM 100.00'), 'Cancel payment');
    await confirm(await openSheet(page, 'Record payment', { Amount: '1000', Reference: 'TT-77' }));
    for (const label of ['Loan Agreement Signed', 'Loan Disbursed']) await updateStatus(page, label);
    await updateStatus(page, 'Fees Collected', { 'Fee collected': '2300' });
    await confirm(await openSheet(page, 'Write off', { Reason: 'Goodwill' }), 'Write off RM 200.00');
    const figures = card(page, 'Fees').getByRole('definition');
    await expect(figures).toHaveText(['RM 2,500.00', 'RM 2,300.00', 'RM 200.00', 'RM 0.00']);
    await expectGoodLooks(page, 'desk');
  });

  await page.getByRole('link', { name: 'Back' }).click();
  await expect(card(page, 'Loan and Fee').getByRole('definition')).toHaveText(['RM 50,000.00', 'RM 2,300.00']);
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(page.getByRole('list', { name: 'Log' })).toContainText('Rejected by CIMB.');

  await test.step("the month's export holds the payments", async () => {
    await visit(page, '/portal/dashboard/reports');
    await openSheet(page, 'Export payments');
    await expectGoodLooks(page, 'desk-export');
    const download = page.waitForEvent('download');
    await button(page, 'Export To Excel').click();
    expect((await download).suggestedFilename()).toBe('payments.xlsx');
    const workbook = await new excel.Workbook().xlsx.readFile(await (await download).path());
    const rows = workbook.getWorksheet('Payments').getSheetValues();
    expect(rows.filter((row) => row.includes(name)).map((row) => row[9])).toEqual([100, -100, 1000, 1300]);
  });
});

test('a lead works out an estimate, sees earlier cases, and is brought back by a follow-up', async ({
  page,
  apiAs,
}) => {
  test.slow();
  const client = { customer_id_card_no: '770707-07-7071' };
  const earlier = await createCase(await apiAs(), client);
  const { id, name } = await createCase(await apiAs(), client);
  await openDeskAs(page, 'agent', id);
  const bytes = await scriptBytes(page);
  test.info().annotations.push({ type: 'script bytes', description: String(bytes) });
  expect(bytes).toBeLessThanOrEqual(175_000);
  await expect(card(page, 'Earlier Cases').getByRole('link').first()).toContainText(`#${earlier.id}`);
  for (const title of ['Banks', 'Fees']) await expect(card(page, title).getByRole('button')).toHaveCount(0);

  const figures = { 'Net monthly income': '5000', 'Monthly commitments': '1200', 'Amount wanted': '50000' };
  const sheet = await openSheet(page, 'Work it out', { ...figures, 'Yearly rate in %': '500', Months: '121' });
  await button(page, 'Save').click();
  await expect(field(sheet, 'Yearly rate in %')).toBeFocused();
  await expect(field(sheet, 'Months')).toHaveAccessibleDescription(/Please enter whole months, from 1 to 120$/);
  await fill(sheet, { 'Yearly rate in %': '5', 'Rate type': 'Flat', Months: '60' });
  const estimate = ['RM 1,041.67', '9.15%', '44.83%', 'RM 86,400.00'];
  await expect(sheet.getByRole('definition')).toHaveText(estimate);
  await expectGoodLooks(page, 'desk-affordability');
  await confirm(sheet);
  await expect(card(page, 'Affordability').getByRole('definition')).toHaveText(estimate);

  await openSheet(page, 'Set follow-up', { Note: 'Ask for the pay slip' });
  await expectGoodLooks(page, 'desk-follow-up');
  await page.getByRole('button', { name: /^Remind me on/ }).click();
  await button(page, 'Today').click();
  await confirm(page.getByRole('dialog', { name: 'Follow-up' }));
  await expectGoodLooks(page, 'desk-of-lead');

  await visit(page, '/portal/my-cases');
  await button(page, 'Needs attention').click();
  await expect(page).toHaveURL(/attention=1/);
  await expect(caseRows(page).filter({ hasText: earlier.name })).toBeHidden();
  await expect(caseRows(page).filter({ hasText: name })).toContainText('Due: Ask for the pay slip');
  await expectGoodLooks(page, 'desk-attention');

  await caseRows(page).filter({ hasText: name }).click();
  await expect(card(page, 'At a glance')).toContainText('Due: Ask for the pay slip');
  await expectGoodLooks(page, 'desk-link');
  await deskLink(page).click();
  await button(page, 'Done').click();
  await expect(button(page, 'Set follow-up')).toBeVisible();
});
