import { readdirSync, readFileSync } from 'node:fs';
import JSZip from 'jszip';
import { oldCase } from '../lib/gateway/laravel/testing/records';
import { addFiles, button, control } from './support/applicant';
import { assignTo, caseHeader, caseRows, openCaseAs, updateStatus } from './support/cases';
import { expect, logIn, toast, visit } from './support/fixtures';
import { loginOf, test } from './support/laravel';
import { pdf, smallPhoto } from './support/sample-files';
import { apply, copyLink, expectFinishedCase, logInThroughForm, openFromApplications } from './support/story';

const TO_FEES_COLLECTED = [
  'Proceed To Agreement',
  'Pending Agreement Signed',
  'Agreement Signed',
  'Documents Submitted',
  'Processing Under Bank',
  'Loan Approved',
  'Loan Agreement Signed',
  'Loan Disbursed',
  'Fees Collected',
];

async function save(page) {
  await button(page, 'Done').click();
  await expect(toast(page)).toHaveText('Application updated!');
}

test('from a shared link to fees collected, with only the calls that the backend has', async ({
  page,
  browser,
  front,
  laravel,
}) => {
  await logInThroughForm(page, front.url, loginOf('master'));
  const link = await copyLink(page);
  expect(link).toBe(`${front.url}/new-application/?ref=RahmanYusof`);
  expect(await apply(browser, link)).toBe(1);
  const submitted = structuredClone(laravel.loans[0]);

  await openFromApplications(page);
  await updateStatus(page, 'Submit To HQ', { Comment: 'Documents look complete' });
  await assignTo(page, 'Mei Ling');
  for (const label of TO_FEES_COLLECTED) await updateStatus(page, label);
  // This backend takes amounts with an edit only.
  await button(page, 'Edit').click();
  await page.getByLabel('Approved loan amount').fill('70000');
  await page.getByLabel('Fee collected').fill('3500.50');
  await expect(page.getByLabel('Approved loan amount')).toHaveValue('70,000.00');
  await save(page);

  await visit(page, '/portal');
  // Laravel draws no PDF pages, so only the photos have thumbnails.
  await expectFinishedCase(page, { assignee: 'Mei Ling', thumbnails: 2 });
  await expect(page.getByRole('textbox')).toHaveCount(0);
  expect(laravel.loans[0]).toEqual({
    ...submitted,
    status: 'fees_collected',
    assignee_id: 2,
    approved_loan_amount: '70000.00',
    fee_collected: '3500.50',
    comments: expect.any(Array),
  });
  expect(readdirSync(front.dataDir)).toEqual(['session-secret']);
});

test.describe('with a backend that writes its rows as they are stored', () => {
  test.use({ dialect: 'plain' });

  test('an old case opens, its documents download, and an edit leaves the rest alone', async ({ page, laravel }) => {
    const photo = await smallPhoto();
    const id_card = [laravel.store('kad pengenalan.jpg', photo.buffer)];
    laravel.loans.push(oldCase(1, { id_card, status: 'waiting_for_valuer' }));
    const before = structuredClone(laravel.loans[0]);

    await openCaseAs(page, 'master', 1);
    await expect(caseHeader(page)).toContainText('Waiting For Valuer');
    await button(page, 'Edit').click();
    await control(page, 'employment_position').fill('Buyer');
    await addFiles(page, 'pay_slip', [await pdf('slip.pdf')]);
    await save(page);
    expect(laravel.loans[0]).toEqual({
      ...before,
      employment_position: 'Buyer',
      approved_loan_amount: '0.00',
      pay_slip: [`${laravel.origin}/storage/2/slip.pdf`],
    });

    await visit(page, '/portal/application/view-documents/1');
    await button(page, 'Check All').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download (2)').click()]);
    const zip = await JSZip.loadAsync(readFileSync(await download.path()));
    expect(await zip.file('kad pengenalan.jpg').async('nodebuffer')).toEqual(photo.buffer);
  });

  test('no screen asks for a call that the backend lacks', async ({ page, laravel }) => {
    laravel.loans.push(...Array.from({ length: 16 }, (_, index) => oldCase(index + 1, { user_id: 1 })));
    const refused = [];
    page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
    await logIn(page.request, 'master');

    const screens = ['dashboard', 'my-cases', 'notifications', 'user-manage', 'user-manage/agent/2', 'profile'];
    for (const screen of [...screens, 'application/edit/1', 'application/view-documents/1', 'customer-profile']) {
      await visit(page, `/portal/${screen}`);
      await page.waitForLoadState('networkidle');
      await expect(page.getByRole('main'), screen).not.toContainText(/did not load|not available here/);
    }
    await expect(page.getByRole('row', { name: 'Customer 16' }).getByRole('cell')).toHaveText(Array(5).fill('–'));

    await visit(page, '/portal/application');
    await caseRows(page).last().scrollIntoViewIfNeeded();
    await expect(caseRows(page)).toHaveCount(16);
    expect(refused).toEqual([]);
  });
});
