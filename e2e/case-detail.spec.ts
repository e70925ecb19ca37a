import { button, readCase } from './support/applicant';
import { assignTo, caseHeader, createCase, moveCase, openCaseAs, openStatusSheet, updateStatus } from './support/cases';
import { expect, test, toast } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { pasted } from './support/story';

const SECTIONS = [
  'Personal Details',
  'Emergency Contact',
  'Employment Details',
  'Bank Details',
  'Supporting Documents',
  'Loan and Fee',
];

const headings = (page) => page.getByRole('heading', { level: 2 });
const log = (page) => page.getByRole('list', { name: 'Log' }).getByRole('listitem');

test('a new case shows its sections read-only, with a phone to call and an IC to copy', async ({ page, apiAs }) => {
  const { id, name } = await createCase(await apiAs());
  await openCaseAs(page, 'agent', id);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(caseHeader(page).getByRole('link', { name: '012-345 6789' })).toHaveAttribute(
    'href',
    'tel:+60123456789',
  );
  await expect(page.getByText('Waiting for agent review')).toBeVisible();
  await expect(page.getByRole('tab')).toHaveText(['Details', 'Log']);
  await expect(headings(page)).toContainText([...SECTIONS, 'Assignment']);
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Loan and Fee' }).getByRole('definition')).toHaveText([
    'RM 0.00',
    'RM 0.00',
  ]);
  await expect(page.getByRole('region', { name: 'Assignment' })).toContainText('Agent In LeadSiti Aminah');
  await expect(button(page, 'Assignee: Select Agent')).toBeDisabled();
  await expectGoodLooks(page, 'case');

  await page.getByRole('button', { name: '900101-14-5678' }).click();
  await expect(toast(page)).toHaveText(/^Copied/);
  expect(await pasted(page)).toBe('900101145678');

  const download = page.waitForEvent('download');
  await page.getByText('Download Profile PDF').click();
  expect((await download).suggestedFilename()).toBe(`loan_case_${id}.pdf`);
  await page.getByRole('link', { name: 'View All Documents' }).click();
  await expect(page).toHaveURL(`/portal/application/view-documents/${id}`);
});

test("another agent's case is not found", async ({ page, apiAs }) => {
  const { id, name } = await createCase(await apiAs());
  await openCaseAs(page, 'agent2', id);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page Not Found');
  expect(await page.content()).not.toContain(name);
});

test('the lead submits to HQ, loses the controls, and can undo', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await openCaseAs(page, 'agent', id);
  const sheet = await openStatusSheet(page);
  await expect(sheet.locator('label:has([type=radio])')).toHaveText([
    'Submit To HQ',
    'Dropped, Unqualified',
    'Customer Unreachable',
    'Customer Cancelled',
  ]);
  await expect(sheet.getByLabel('Other status')).toBeHidden();
  await button(page, 'Update Status').click();
  await expect(sheet).toContainText('Please choose a status');
  await sheet.getByRole('radio', { name: 'Customer Cancelled' }).check();
  await button(page, 'Update Status').click();
  await expect(sheet.getByLabel('Comment')).toHaveAccessibleDescription('Please say why in a comment');
  await expectGoodLooks(page, 'status-sheet');
  await button(page, 'Close').click();
  await button(page, 'Discard').click();

  await updateStatus(page, 'Submit To HQ');
  await expect(button(page, 'Edit')).toBeHidden();
  await expect(button(page, 'Update Application')).toBeHidden();
  await expect(page.getByText('Waiting for agent review')).toBeHidden();
  await expectGoodLooks(page, 'case-undo');

  await button(page, 'Undo').click();
  await expect(page.getByText('Waiting for agent review')).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
});

test('HQ jumps to another status with a comment, and is warned of a missing agreement', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await openCaseAs(page, 'assistant', id);
  const sheet = await openStatusSheet(page);
  await sheet.getByLabel('Other status').selectOption('Processing Under Bank');
  await expect(sheet).toContainText('No agreement has been signed');
  await sheet.getByLabel('Other status').selectOption('Loan Approved');
  await sheet.getByLabel('Approved loan amount').fill('7,50');
  await button(page, 'Update Status').click();
  await expect(sheet.getByLabel('Approved loan amount')).toHaveAccessibleDescription(
    'Please enter an amount like 7,000.50',
  );
  await expect(sheet.getByLabel('Comment')).toHaveAccessibleDescription('Please say why in a comment');
  await expectGoodLooks(page, 'status-sheet-hq');

  await sheet.getByLabel('Approved loan amount').fill('7,500');
  await sheet.getByLabel('Comment').fill('Approved before it was entered');
  await button(page, 'Update Status').click();
  await expect(sheet).toBeHidden();
  expect(await readCase(page.request, id)).toMatchObject({ status: 'loan_approved', approved_loan_amount: '7500.00' });
});

test('a status update shows the overlay, and on failure refetches the case and resets the status', async ({
  page,
  apiAs,
}) => {
  const { id } = await createCase(await apiAs());
  await openCaseAs(page, 'master', id);
  const sheet = await openStatusSheet(page);
  await sheet.getByRole('radio', { name: 'Customer Unreachable' }).check();
  await sheet.getByLabel('Comment').fill('Rang three times');
  await moveCase(await apiAs('agent'), id, 'submitted');

  const held = new Promise((resolve) => page.route('**/update-status', resolve));
  await button(page, 'Update Status').click();
  await expect(page.getByText("Updating... Please don't close this window until it completes.")).toBeVisible();
  await (await held).continue();

  await expect(toast(page)).toHaveText("Can't update application status");
  await expect(sheet.getByRole('radio', { name: 'Proceed To Agreement' })).toBeVisible();
  await expect(sheet.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(sheet.getByLabel('Comment')).toHaveValue('Rang three times');
  await expect(caseHeader(page)).toContainText('Submit To HQ');
});

test('an unassigned case puts assignment first, until it is assigned', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await moveCase(await apiAs('agent'), id, 'submitted');
  await openCaseAs(page, 'master', id);
  await expect(headings(page).first()).toHaveText('Assignment');
  await expectGoodLooks(page, 'case-quick-assign');

  const [{ name, id: assigneeId }] = (await (await page.request.get('/api/assignee')).json()).data;
  await assignTo(page, name);
  await expect(headings(page).first()).toHaveText('Personal Details');
  expect((await readCase(page.request, id)).assignee_id).toBe(assigneeId);
});

test('the log is a timeline, and a note stays text', async ({ page, apiAs }) => {
  const { id } = await createCase(await apiAs());
  await moveCase(await apiAs('manager'), id, 'submitted');
  await openCaseAs(page, 'agent', id);
  await page.getByRole('tab', { name: 'Log' }).click();
  await button(page, 'Add note').click();
  await expect(page.getByLabel('Note')).toHaveAccessibleDescription(/Please write a note/);

  const note = '<script>alert("hi")</script>\nCall after 6 😀';
  await page.getByLabel('Note').fill(note);
  await button(page, 'Add note').click();
  await expect(log(page)).toContainText([
    `${note}Siti Aminah`,
    'Submit To HQMoved for a test',
    'NewApplication submitted.Applicant',
  ]);
  await expect(page.getByLabel('Note')).toHaveValue('');
  await expectGoodLooks(page, 'case-log');
});
