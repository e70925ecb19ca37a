import { addFiles, button, control, documentCard, readCase } from './support/applicant';
import { createCase, editCase, moveCase, openCaseAs } from './support/cases';
import { expect, test, toast } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { pdf } from './support/sample-files';

async function editAs(page, who, id) {
  await openCaseAs(page, who, id);
  await button(page, 'Edit').click();
}

async function save(page, label = 'Done') {
  await button(page, label).click();
  await expect(toast(page)).toHaveText('Application updated!');
  await expect(button(page, label)).toBeHidden();
}

test('HQ edits fields, documents and money, and a refusal keeps them all', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await editAs(page, 'master', id);
  await expectGoodLooks(page, 'case-edit');
  await control(page, 'customer_id_card_no').fill('900101-73-5678');
  await control(page, 'employment_position').fill('Manager');
  await addFiles(page, 'pay_slip', [await pdf()]);

  const fee = page.getByLabel('Fee collected');
  await fee.click();
  await fee.pressSequentially('1234.567');
  await expect(fee).toHaveValue('1234.56');
  await page.getByLabel('Approved loan amount').fill('7000.5');
  await page.getByLabel('Approved loan amount').blur();
  await expect(page.getByLabel('Approved loan amount')).toHaveValue('7,000.50');
  await expectGoodLooks(page, 'case-edit-money');

  await button(page, 'Done').click();
  await expect(control(page, 'customer_id_card_no')).toBeFocused();
  await expect(control(page, 'customer_id_card_no')).toHaveAccessibleDescription(/no IC has 73 there/);
  await control(page, 'customer_id_card_no').fill('900101 10 5678');
  await save(page);

  await expect(page.getByRole('region', { name: 'Loan and Fee' })).toContainText('RM 1,234.56');
  expect(await readCase(page.request, id)).toMatchObject({
    customer_id_card_no: '900101105678',
    employment_position: 'Manager',
    approved_loan_amount: '7000.50',
    fee_collected: '1234.56',
    id_card: [expect.any(String)],
    pay_slip: [expect.any(String)],
  });
});

test("a refusal by the server shows the server's message", async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await editAs(page, 'agent', id);
  await documentCard(page, 'id_card')
    .getByRole('button', { name: /^Remove/ })
    .click();
  await button(page, 'Done').click();
  await expect(toast(page)).toHaveText('Please add a photo or scan of your ID card');
  await expect(documentCard(page, 'id_card')).toContainText('Please add a photo or scan of your ID card');
});

test("past New, the lead's side cannot touch the IC, the bank, the money or a filed document", async ({
  page,
  apiAs,
}) => {
  const { id } = await createCase(await apiAs());
  await moveCase(await apiAs('master'), id, 'pending_for_documents');
  await editAs(page, 'manager', id);
  for (const name of ['customer_id_card_no', 'bank_name', 'disbursement_acc_no'])
    await expect(control(page, name)).not.toBeEditable();
  await expect(page.getByLabel('Fee collected')).toBeHidden();
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(0);
  await control(page, 'customer_phone').fill('019 111 2222');
  await save(page);
  expect((await readCase(page.request, id)).customer_phone).toBe('+60191112222');
});

test('the lead adds documents to a case that is with the bank', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await moveCase(await apiAs('master'), id, 'processing_under_bank');
  await openCaseAs(page, 'agent', id);
  await button(page, 'Add documents').click();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await addFiles(page, 'epf', [await pdf('epf.pdf')]);
  await save(page, 'Save documents');
  await expect(page.getByRole('region', { name: 'Supporting Documents' })).toContainText('epf.pdf');
});

test("a colleague's save meanwhile is shown, and both sets of changes are kept", async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await editAs(page, 'master', id);
  await control(page, 'employment_position').fill('Director');
  await addFiles(page, 'pay_slip', [await pdf('mine.pdf')]);

  const agent = await apiAs('agent');
  const { url } = await (
    await agent.post('/api/loans/upload-document', { multipart: { file: await pdf('theirs.pdf') } })
  ).json();
  await editCase(agent, id, { customer_phone: '0191112222', employment_position: 'Clerk', pay_slip: [url] });

  await button(page, 'Done').click();
  const notice = page.getByRole('alert').filter({ hasText: 'This case changed while you were editing' });
  await expect(notice.getByRole('listitem')).toHaveText([
    'Phone number is now 019-111 2222',
    'Position is now Clerk',
    'Pay Slip: theirs.pdf was added',
    'Saved from your edit: Pay Slip',
  ]);
  await expect(notice).toBeInViewport();
  await expect(control(page, 'employment_position')).toHaveValue('Director');
  await expectGoodLooks(page, 'case-conflict');

  await save(page);
  const saved = await readCase(page.request, id);
  expect(saved).toMatchObject({ customer_phone: '+60191112222', employment_position: 'Director' });
  expect(saved.files.map((file) => file.name).sort()).toEqual(['image.jpg', 'mine.pdf', 'theirs.pdf']);
});

test('leaving with unsaved changes asks first', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await editAs(page, 'agent', id);
  await button(page, 'Cancel').click();
  await button(page, 'Edit').click();
  await control(page, 'mother_name').fill('Someone Else');

  await page.goBack();
  await expect(page.getByRole('dialog', { name: 'Discard changes?' })).toBeVisible();
  await expectGoodLooks(page, 'discard');
  await button(page, 'Keep editing').click();
  await expect(control(page, 'mother_name')).toHaveValue('Someone Else');

  await button(page, 'Cancel').click();
  await button(page, 'Discard').click();
  await expect(page.getByRole('region', { name: 'Emergency Contact' })).toContainText('Salmah binti Omar');
  await expect(page).toHaveURL(`/portal/application/edit/${id}`);
});

test('Edit without a connection says so and leaves the case on screen', async ({ page, context, request }) => {
  await openCaseAs(page, 'master', (await createCase(request)).id);
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await button(page, 'Edit').click();
  await expect(toast(page)).toHaveText(/^No connection/);
  await context.setOffline(false);
  await button(page, 'Edit').click();
  await expect(button(page, 'Done')).toBeVisible();
});
