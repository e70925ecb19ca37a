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
