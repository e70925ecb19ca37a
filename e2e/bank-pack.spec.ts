import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { createCase, openCaseAs } from './support/cases';
import { expect, test } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { pdf } from './support/sample-files';
import { answerOf } from './support/team';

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
  const applicant = await apiAs();
  const upload = async (file) =>
    (await answerOf(applicant.post('/api/loans/upload-document?ref=SitiAminah', { multipart: { file } }))).url;
  const { id } = await createCase(applicant, {
    pay_slip: [await upload(await pdf('payslip.pdf'))],
    bank_statement: [await upload(await pdf('statement.pdf', { userPassword: '900101' }))],
  });
  await openCaseAs(page, 'agent', id);
  const sheet = page.getByRole('dialog', { name: 'Bank pack' });

  await page.getByRole('button', { name: 'Bank pack' }).click();
  await sheet.getByLabel('Mark ID copies').selectOption('CIMB');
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
