import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { createCaseWith, openCaseAs } from './support/cases';
import { expect, test, toast } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { damagedPdf, pdf } from './support/sample-files';

async function download(page, sheet) {
  const saving = page.waitForEvent('download');
  await sheet.getByRole('button', { name: 'Download pack' }).click();
  const file = await saving;
  const { text } = await extractText(new Uint8Array(await readFile(await file.path())));
  return { name: file.suggestedFilename(), pages: text };
}

test('the bank pack holds the chosen documents, and a locked one once its password is typed', async ({
  page,
  apiAs,
}) => {
  const { id } = await createCaseWith(await apiAs(), {
    pay_slip: [pdf('payslip.pdf')],
    bank_statement: [pdf('statement.pdf', { userPassword: '900101' })],
  });
  await openCaseAs(page, 'agent', id);
  const sheet = page.getByRole('dialog', { name: 'Bank pack' });

  await page.getByRole('button', { name: 'Bank pack' }).click();
  await sheet.getByLabel('Mark ID copies').selectOption('CIMB');
  await expect(sheet.getByRole('listitem')).toHaveText('statement.pdf: locked with a password');
  await expectGoodLooks(page, 'bank-pack');
  const plain = await download(page, sheet);
  expect([plain.name, plain.pages.length]).toEqual([`bank_pack_${id}.pdf`, 4]);
  expect(plain.pages[1]).toContain('Left out: locked with a password');
  expect(plain.pages[2]).toContain('for loan application to CIMB only');

  await page.getByRole('button', { name: 'Bank pack' }).click();
  await sheet.getByRole('checkbox', { name: 'payslip.pdf' }).uncheck();
  const password = sheet.getByLabel('Password of statement.pdf');
  await password.fill('900102');
  await sheet.getByRole('button', { name: 'Download pack' }).click();
  await expect(password).toHaveAccessibleDescription(/This password does not open statement.pdf/);
  await password.fill('900101');
  const unlocked = await download(page, sheet);
  expect(unlocked.pages[1]).not.toContain('payslip.pdf');
  expect(unlocked.pages.slice(3)).toEqual(['Salary for November']);
});

async function openSheet(page, apiAs, documents) {
  const { id } = await createCaseWith(await apiAs(), documents);
  await openCaseAs(page, 'agent', id);
  await page.getByRole('button', { name: 'Bank pack' }).click();
  return page.getByRole('dialog', { name: 'Bank pack' });
}

test("the sheet leaves the firm's agreement out, says what cannot go in, and marks for any lender", async ({
  page,
  apiAs,
}) => {
  const sheet = await openSheet(page, apiAs, { pay_slip: [damagedPdf()], agreement: [pdf('agreement.pdf')] });
  await expect(sheet.getByRole('checkbox', { name: 'agreement.pdf' })).not.toBeChecked();
  await expect(sheet.getByRole('listitem')).toHaveText('broken.pdf: the file is damaged');
  await sheet.getByLabel('Mark ID copies').selectOption('Others');
  await sheet.getByLabel('Name of the lender').fill('Koperasi Tentera');
  await expectGoodLooks(page, 'bank-pack-left-out');
  const { pages } = await download(page, sheet);
  expect(pages).toHaveLength(3);
  expect(pages[1]).not.toContain('agreement.pdf');
  expect(pages[2]).toContain('for loan application to Koperasi Tentera only');
});

test('nothing is left out unsaid, and a pack that fails says why and can be tried again', async ({ page, apiAs }) => {
  const sheet = await openSheet(page, apiAs, { agreement: [damagedPdf()] });
  const downloadPack = sheet.getByRole('button', { name: 'Download pack' });
  await sheet.getByRole('checkbox', { name: 'broken.pdf' }).check();
  await downloadPack.click();
  await expect(toast(page)).toContainText('broken.pdf would be left out: the file is damaged');
  await expect(sheet.getByRole('listitem')).toHaveText('broken.pdf: the file is damaged');

  await page.route('**/bank-pack', (route) => route.abort(), { times: 1 });
  await downloadPack.click();
  await expect(toast(page)).toContainText('No connection');
  expect((await download(page, sheet)).pages[1]).toContain('Left out: the file is damaged');
});

test('a file that a colleague has just turned down stops the pack, and so does a lender without a name', async ({
  page,
  apiAs,
}) => {
  const { id, urls } = await createCaseWith(await apiAs(), { pay_slip: [pdf('payslip.pdf')] });
  await openCaseAs(page, 'agent', id);
  await Promise.all([
    page.waitForResponse(`**/api/loans/${id}`),
    page.getByRole('button', { name: 'Bank pack' }).click(),
  ]);
  const sheet = page.getByRole('dialog', { name: 'Bank pack' });
  const data = { url: urls['payslip.pdf'], reason: 'Wrong person' };
  await (await apiAs('master')).post(`/api/loans/${id}/turn-down`, { data });
  await sheet.getByLabel('Mark ID copies').selectOption('Others');
  await sheet.getByRole('button', { name: 'Download pack' }).click();
  await expect(sheet.getByLabel('Name of the lender')).toHaveAccessibleDescription(/Please enter the name/);

  await sheet.getByLabel('Mark ID copies').selectOption('');
  await sheet.getByRole('button', { name: 'Download pack' }).click();
  await expect(toast(page)).toContainText('payslip.pdf has just been turned down');
  await expect(sheet.getByRole('checkbox', { name: 'payslip.pdf' })).not.toBeChecked();
  await sheet.getByRole('checkbox', { name: 'payslip.pdf' }).check();
  expect((await download(page, sheet)).pages[1]).toContain('payslip.pdf');
});

test('the choices hold still while a pack is made, and closing calls it off', async ({ page, apiAs }) => {
  const sheet = await openSheet(page, apiAs, {});
  await page.route('**/bank-pack', () => {}, { times: 1 });
  await Promise.all([
    page.waitForRequest('**/bank-pack'),
    sheet.getByRole('button', { name: 'Download pack' }).click(),
  ]);
  await expect(sheet.getByLabel('Mark ID copies')).toBeDisabled();
  await expect(sheet.getByRole('checkbox')).toBeDisabled();
  const calledOff = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/bank-pack'));
  await sheet.getByRole('button', { name: 'Close' }).click();
  await calledOff;
  await expect(toast(page)).toHaveCount(0);
});

test('a pack waits for the turns that are still being saved', async ({ page, apiAs }) => {
  await openCaseAs(page, 'agent', (await createCaseWith(await apiAs(), {})).id);
  const calls = [];
  page.on('request', (request) => calls.push(...(request.url().match(/page-turn$|bank-pack$/) ?? [])));
  const held = new Promise((resolve) => page.route('**/page-turn', resolve, { times: 1 }));
  await page.getByRole('button', { name: 'image.jpg' }).click();
  await page.getByRole('button', { name: 'Turn clockwise' }).click({ clickCount: 2 });
  await page.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Bank pack' }).click();
  const downloaded = download(page, page.getByRole('dialog'));
  await expect(page.getByRole('checkbox')).toBeDisabled();
  await (await held).continue();
  await downloaded;
  expect(calls).toEqual(['page-turn', 'page-turn', 'bank-pack']);
});
