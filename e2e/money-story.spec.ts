import excel from 'exceljs';
import { isIntact, textOf } from '../lib/backend/testing/poppler';
import { applyThroughForm, button } from './support/applicant';
import { downloadBy, enterIc, signByFinger } from './support/billing';
import { assignTo, caseHeader, updateStatus } from './support/cases';
import { linkIn, whatsAppMessage, withDevices } from './support/chase';
import { card, confirm, fill, openSheet } from './support/desk';
import { test as base, expect, reload, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { smallPhoto } from './support/sample-files';
import { countTaps, expectRefused, press } from './support/screens';
import { APPLICANT, copyLink, owner, setUp, setupLink } from './support/story';

const test = withDevices(base);

const IC = '900101-14-5678';

async function setUpMoney(page, url) {
  await visit(page, `${url}/portal/profile/firm/agreement`);
  await expect(page.getByText('Signing is off')).toBeVisible();
  await page.getByRole('link', { name: 'Business' }).click();
  await fill(page, {
    'Registration number': '202601000123 (1234567-X)',
    Address: '8 Jalan Ampang\n50450 Kuala Lumpur',
  });
  await press(page, 'Save');
  await expect(toast(page)).toHaveText('Business details saved');

  await visit(page, `${url}/portal/profile/firm/agreement`);
  const editor = await openSheet(page, 'Begin with the starting text');
  const malay = editor.getByLabel('Malay');
  const text = await malay.inputValue();
  await malay.fill(`${text} {yuran}`);
  await press(editor, 'Publish');
  await expect(malay).toHaveAccessibleDescription(/\{yuran\} is not a placeholder/);
  await expectGoodLooks(page, 'agreement-editor');
  await malay.fill(text);
  await confirm(editor, 'Publish');
  await expectGoodLooks(page, 'agreement-settings');

  await visit(page, `${url}/portal/profile/firm/billing`);
  await fill(page, {
    Bank: 'Maybank',
    'Account name': 'Teguh Advisory',
    'Account number': '5140 9999 0000',
    'Rate in percent': '8',
    'Service tax number': 'W10-1808-32000001',
  });
  await press(page, 'Save');
  await expect(toast(page)).toHaveText('Billing saved');
  await page.locator('input[type=file]').setInputFiles(await smallPhoto('qr.jpg'));
  await expect(toast(page)).toHaveText('Payment QR saved');
  await expectGoodLooks(page, 'billing-settings');

  await visit(page, `${url}/portal/profile/firm/commissions`);
  const rates = await openSheet(page, 'Change', { 'As the lead': '95', 'As the assignee': '10' });
  await press(rates, 'Save');
  await expectRefused(rates.getByLabel('As the lead'), 'cannot be more than 100%');
  await fill(rates, { 'As the lead': '30' });
  await confirm(rates);
  await expectGoodLooks(page, 'commission-rates');
}

test('a case goes from its agreement to a paid commission, in Malay, and only the bank is moved by hand', async ({
  page,
  newDevice,
  ownPortal,
}) => {
  test.slow();
  const portal = await ownPortal(['start']);
  await setUp(page, setupLink(portal));
  const applicant = await newDevice();
  const id = await applyThroughForm(applicant, await copyLink(page));
  await setUpMoney(page, portal.url);
  const casePage = `${portal.url}/portal/application/edit/${id}`;

  await visit(page, `${portal.url}/portal/application/desk/${id}`);
  const sending = await openSheet(page, 'Send the agreement');
  await press(sending, 'A share of the loan');
  await fill(sending, { Percentage: '4' });
  await expectGoodLooks(page, 'agreement-send');
  await press(sending, 'Send');
  await sending.getByLabel("Applicant's language").selectOption('ms');
  await expect(sending).toContainText('Perjanjian perkhidmatan');
  const link = linkIn((await whatsAppMessage(sending.getByRole('link', { name: 'WhatsApp' }))).text);

  const phone = await newDevice({ locale: 'ms-MY' });
  await visit(phone, link);
  await expect(phone.getByText('Perjanjian anda sudah sedia')).toBeVisible();
  expect(await phone.content()).not.toMatch(/Aisyah|900101-?14-?5678[^"\\]|4% d/);
  await enterIc(phone, '900101-14-5679');
  await expectRefused(phone.getByLabel('Nombor kad pengenalan'), 'Sila semak semula.');
  await expectGoodLooks(phone, 'papers-gate');
  await enterIc(phone, IC);
  await expect(card(phone, 'Perjanjian perkhidmatan')).toContainText(`${APPLICANT} (No. KP ${IC})`);
  await expectGoodLooks(phone, 'papers-agreement');
  await phone.getByRole('checkbox').check();
  await press(phone, 'Tandatangani perjanjian');
  await expectRefused(phone.getByRole('application'), 'atau taip nama anda');
  await signByFinger(phone);
  await expectGoodLooks(phone, 'papers-signature');
  await button(phone, 'Tandatangani perjanjian').dblclick();
  await expect(phone.getByText('Perjanjian telah ditandatangani')).toBeInViewport();
  const agreement = await downloadBy(phone, button(phone, 'Muat turun: Perjanjian perkhidmatan'));
  expect(isIntact(agreement)).toBe(true);
  expect(textOf(agreement)).toMatch(
    /4% daripada pinjaman yang diluluskan, tambah cukai perkhidmatan 8%.*Drawn on the screen/,
  );
  await expectGoodLooks(phone, 'papers-signed');

  await visit(page, casePage);
  await expect(caseHeader(page)).toContainText('Agreement Signed');
  await assignTo(page, owner.name);
  await updateStatus(page, 'Documents Submitted');
  await updateStatus(page, 'Processing Under Bank');
  await updateStatus(page, 'Loan Approved', { 'Approved loan amount': '35000' });
  await updateStatus(page, 'Loan Agreement Signed');
  await updateStatus(page, 'Loan Disbursed');
  const taps = await countTaps(page);
  const invoicing = await openSheet(page, 'Next: send the invoice');
  await expect(invoicing).toContainText('TotalRM 1,512.00');
  await expectGoodLooks(page, 'invoice-sheet');
  await press(invoicing, 'Issue the invoice');
  await expect(invoicing).toContainText('Ada invois yang perlu dibayar');
  expect(await taps()).toBe(2);
  await visit(page, `${portal.url}/portal/dashboard`);
  await page.getByRole('link', { name: 'Owed' }).click();
  await expect(page.getByRole('list', { name: 'Cases' })).toContainText(`${APPLICANT}RM 1,400.00`);
  await expectGoodLooks(page, 'owed');

  await reload(phone);
  const bill = card(phone, 'Bil anda');
  await expect(bill).toContainText(/RM 1,512\.00.*Maybank.*514099990000/);
  await expect
    .poll(() => bill.getByRole('img', { name: 'Kod QR bayaran' }).evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  await expectGoodLooks(phone, 'papers-bill');
  expect(textOf(await downloadBy(phone, button(phone, 'Muat turun: INV-000001')))).toMatch(
    /Invois.*4% daripada pinjaman diluluskan.*35,000.00.*RM 1,512.00/,
  );
  await bill.locator('input[name=slip]').setInputFiles(await smallPhoto('slip.jpg', '#c3e69e'));
  await expect(bill).toContainText('Slip anda telah diterima');
  await expectGoodLooks(phone, 'papers-slip');

  await visit(page, casePage);
  await page.getByRole('link', { name: 'Next: check the payment slip' }).click();
  await expect(button(page, 'Check the slip')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Ask for the payment')).toHaveCount(0);
  await expectGoodLooks(page, 'billing-card');
  const confirming = await openSheet(page, 'Check the slip', { Method: 'qr' });
  await expect(confirming.getByLabel('Amount')).toHaveValue('1,512.00');
  await expectGoodLooks(page, 'slip-sheet');
  await confirm(confirming, 'Confirm and issue the receipt');
  await expect(caseHeader(page)).toContainText('Fees Collected');
  await expect(card(page, 'Fees')).toContainText('CollectedRM 1,400.00');

  await reload(phone);
  await expect(bill).toContainText('Tiada bayaran tertunggak');
  expect(textOf(await downloadBy(phone, button(phone, 'Muat turun: RCT-000001')))).toMatch(
    /Resit.*Bayaran QR.*RM 112.00.*RM 1,512.00/,
  );

  await visit(page, `${portal.url}/portal/dashboard/owed`);
  await expect(page.getByText('Nothing is owed')).toBeVisible();
  const accounts = await openSheet(page, 'For the accountant');
  const workbook = await new excel.Workbook().xlsx.load(await downloadBy(page, button(accounts, 'Export To Excel')));
  expect(workbook.getWorksheet('Tax').getRow(7).values.slice(1)).toEqual(['Received', 1400, 112, 1512]);

  await visit(page, `${portal.url}/portal/dashboard/commissions`);
  await expectGoodLooks(page, 'commissions');
  await page.getByRole('link', { name: owner.name }).click();
  await expect(page.getByRole('main')).toContainText('Earned, not yet paidRM 560.00');
  await expectGoodLooks(page, 'earnings');
  await page.getByRole('link', { name: /Not yet paid/ }).click();
  await confirm(await openSheet(page, 'Mark paid'), 'Mark RM 560.00 paid');
  await expect(page.getByRole('main')).toContainText('Paid on');
  await expectGoodLooks(page, 'statement');
  expect(textOf(await downloadBy(page, button(page, 'Download PDF')))).toMatch(
    /Paid on.*Lead RM 1,400.00 30% RM 420.00.*RM 560.00/,
  );
});
