import { button } from './support/applicant';
import { cutReads, holdReads, loseNextAnswer } from './support/bad-line';
import { caseAt, enterIc, openPapers, signByFinger } from './support/billing';
import { openCaseAs } from './support/cases';
import { withDevices } from './support/chase';
import { card, confirm, openDeskAs, openSheet } from './support/desk';
import { test as base, expect, logIn, toast, visit } from './support/fixtures';
import { scriptBytes } from './support/looks';
import { smallPhoto } from './support/sample-files';
import { countTaps, press } from './support/screens';
import { dataOf } from './support/team';

const test = withDevices(base);

const deskOf = (master, id) => dataOf(master.get(`/api/loans/${id}/desk`));
const send = (master, id, amount) => dataOf(master.post(`/api/loans/${id}/agreements`, { data: { amount } }));

async function typeName(phone) {
  await phone.getByRole('checkbox').check();
  await press(phone, 'Type my name instead');
  await phone.getByLabel('Type your full name').fill('Aminah binti Ali');
}

test('an agreement on the usual terms goes in two taps, and a witness is told that they are one', async ({
  page,
  apiAs,
}) => {
  const master = await apiAs('master');
  await send(master, (await caseAt(master, 'new')).id, '1400');
  const client = await caseAt(master, 'proceed_to_agreement');
  await dataOf(master.patch(`/api/loans/${client.id}/assign-case`, { data: { assignee_id: 2 } }));
  await openCaseAs(page, 'assistant', client.id);
  const taps = await countTaps(page);
  await press(await openSheet(page, 'Next: send the agreement'), 'Send');
  await expect(page.getByRole('dialog', { name: 'Tell the applicant' })).toContainText('Please read and sign it here');
  expect(await taps()).toBe(2);

  await openPapers(page, client);
  await expect(card(page, 'Service agreement')).toContainText(/RM 1,400\.00.*Grace Lim is logged in on this device/);
  await typeName(page);
  await press(page, 'Sign the agreement');
  await expect(page.getByText('The agreement is signed')).toBeVisible();
  await openDeskAs(page, 'assistant', client.id);
  await expect(card(page, 'Agreement')).toContainText('Witnessed by Grace Lim');

  const fee = await openSheet(page, 'Change fee', { Amount: '2000' });
  await press(fee, 'Save');
  await expect(fee.getByRole('alert')).toContainText('Other terms need a new signature');
  await fee.getByLabel('signed for these terms on paper').check();
  await confirm(fee);
  await expect(card(page, 'Agreement')).toContainText('Replaced');
});

test('new terms under an open page take the tick away, and keep the signature', async ({ page, apiAs }) => {
  const master = await apiAs('master');
  const client = await caseAt(master, 'new');
  await send(master, client.id, '1400');
  await openPapers(page, client);
  await page.getByRole('checkbox').check();
  await signByFinger(page);
  await send(master, client.id, '2000');
  await press(page, 'Sign the agreement');
  await expect(toast(page)).toContainText('nothing was signed');
  await expect(card(page, 'Service agreement')).toContainText('RM 2,000.00');
  await expect(page.getByRole('checkbox')).not.toBeChecked();
  await page.getByRole('checkbox').check();
  await press(page, 'Sign the agreement');
  await expect(page.getByText('The agreement is signed')).toBeVisible();
  expect((await deskOf(master, client.id)).fees.agreed).toBe('2000.00');
});

test('a lost answer and a second phone give one signature', async ({ page, apiAs, newDevice }) => {
  const master = await apiAs('master');
  const client = await caseAt(master, 'new');
  await send(master, client.id, '1400');
  const other = await newDevice();
  for (const phone of [page, other]) {
    await openPapers(phone, client);
    await typeName(phone);
  }
  await loseNextAnswer(page, /\/signature/);
  for (const phone of [page, other]) {
    await press(phone, 'Sign the agreement');
    await expect(phone.getByText('The agreement is signed')).toBeVisible();
  }
  expect((await dataOf(master.get(`/api/loans/${client.id}`))).agreement).toHaveLength(1);
});

test('the link costs less than 150 kB of script, and papers that do not load can be tried again', async ({
  page,
  apiAs,
}) => {
  const master = await apiAs('master');
  const client = await caseAt(master, 'new');
  await send(master, client.id, '1400');
  await page.goto(client.link, { waitUntil: 'networkidle' });
  expect(await scriptBytes(page)).toBeLessThan(150_000);
  const restore = await cutReads(page);
  await enterIc(page, client.ic);
  await expect(page.getByRole('alert').filter({ hasText: 'No connection' })).toBeVisible();
  await restore();
  await press(page, 'Try again');
  await expect(card(page, 'Service agreement')).toContainText(client.name);
});

test('a slip whose answer is lost arrives once, and two people confirm it once', async ({ page, apiAs, newDevice }) => {
  const master = await apiAs('master');
  const client = await caseAt(master, 'loan_disbursed');
  await dataOf(master.put(`/api/loans/${client.id}/agreed-fee`, { data: { amount: '1400' } }));
  await dataOf(master.post(`/api/loans/${client.id}/invoices`, { data: {} }));
  const phone = await newDevice();
  await openPapers(phone, client);
  await loseNextAnswer(phone, /\/slips/);
  await phone.locator('input[name=slip]').setInputFiles(await smallPhoto('slip.jpg', '#c3e69e'));
  await expect(phone.getByText('We have your slip')).toBeVisible();
  await button(phone, 'Retry').click();
  await expect(button(phone, 'Retry')).toBeHidden();

  await openDeskAs(page, 'assistant', client.id);
  await holdReads(page);
  const { billing } = await deskOf(master, client.id);
  expect(billing.slips).toHaveLength(1);
  const sheet = await openSheet(page, 'Check the slip');
  await dataOf(
    master.post(`/api/loans/${client.id}/receipts`, {
      data: { amount: '700', method: 'qr', slip: billing.slips[0].id },
    }),
  );
  await press(sheet, 'Confirm and issue the receipt');
  await expect(sheet).toContainText('This slip has already been confirmed');
  expect((await deskOf(master, client.id)).fees.collected).toBe('700.00');
});

test('an invoice warns of a tax that was not signed for, and Undo of the payment that it cancels', async ({
  page,
  ownPortal,
  playwright,
}) => {
  const portal = await ownPortal(['demo', '--cases', '1']);
  const master = await playwright.request.newContext({ baseURL: portal.url });
  await logIn(master, 'master');
  const client = await caseAt(master, 'loan_disbursed');
  await send(master, client.id, '1000');
  await openPapers(page, client);
  await typeName(page);
  await press(page, 'Sign the agreement');
  await expect(page.getByText('The agreement is signed')).toBeVisible();
  await dataOf(master.patch('/api/billing-settings', { data: { tax_percent: '8' } }));

  await page.context().addCookies((await master.storageState()).cookies);
  await visit(page, `${portal.url}/portal/application/desk/${client.id}`);
  const invoicing = await openSheet(page, 'Issue an invoice');
  await expect(invoicing).toContainText("The signed agreement names no service tax, and today's is 8%");
  await confirm(invoicing, 'Close');
  await confirm(await openSheet(page, 'Record payment', { Amount: '1080' }));
  await expect(page.getByText('Undo also cancels the payment of RM 1,000.00')).toBeVisible();
});

test('another payer after a part payment is warned of, and only the rest is then owed', async ({ page, apiAs }) => {
  const master = await apiAs('master');
  const { id } = await caseAt(master, 'loan_disbursed');
  await dataOf(master.put(`/api/loans/${id}/agreed-fee`, { data: { amount: '1400' } }));
  await dataOf(master.post(`/api/loans/${id}/payments`, { data: { amount: '500' } }));
  await openDeskAs(page, 'master', id);
  const sheet = await openSheet(page, 'Change fee');
  await press(sheet, 'The lender');
  await expect(sheet).toContainText("The RM 500.00 that was paid so far will count towards the new payer's fee");
  await confirm(sheet);
  expect((await deskOf(master, id)).fees).toMatchObject({ payer: 'lender', balance: '900.00' });
});
