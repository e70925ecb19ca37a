import { problemTexts } from '../lib/domain/problems';
import { button } from './support/applicant';
import { createCase, editCase, openCaseAs } from './support/cases';
import { test as base, expect, toast } from './support/fixtures';
import { expectRefused, watchCalls } from './support/screens';

const test = base.extend({
  editor: async ({ page, apiAs }, use) => {
    const { id } = await createCase(await apiAs());
    await editCase(await apiAs('master'), id, { approved_loan_amount: '15000' });
    await openCaseAs(page, 'master', id);
    await button(page, 'Edit').click();
    await use({ amount: page.getByLabel('Approved loan amount'), sent: watchCalls(page, 'PUT', `/loans/${id}`) });
  },
});

test('an amount loses its commas while it is corrected, and a comma for the sen is still refused', async ({
  page,
  editor: { amount, sent },
}) => {
  await expect(amount).toHaveValue('15,000.00');
  await expect(amount).toHaveAttribute('inputmode', 'decimal');
  await amount.click();
  await expect(amount).toHaveValue('15000.00');
  await page.keyboard.type('7,50');
  await button(page, 'Done').click();
  await expectRefused(amount, problemTexts.money);
  await expect(amount).toHaveValue('7,50');

  await amount.fill('15000');
  await amount.blur();
  await expect(amount).toHaveValue('15,000.00');
  await amount.focus();
  for (const key of ['End', 'Backspace', 'Backspace', 'Backspace', 'Backspace']) await page.keyboard.press(key);
  await amount.blur();
  await expect(amount).toHaveValue('1,500.00');
  await button(page, 'Done').click();
  await expect(toast(page)).toHaveText('Application updated!');
  expect(sent.map((body) => Number(body.approved_loan_amount.replace(',', '')))).toEqual([1500]);
});

test('an amount that was only looked at is not sent', async ({ page, editor: { amount, sent } }) => {
  await page.getByLabel('Position').fill('Clerk');
  await amount.focus();
  await page.keyboard.press('Enter');
  await expect(toast(page)).toHaveText('Application updated!');
  expect(sent).toMatchObject([{ employment_position: 'Clerk' }]);
  expect(sent[0]).not.toHaveProperty('approved_loan_amount');
});

test('a pasted amount can be corrected, the caret stays, and a look at another app loses nothing', async ({
  page,
  context,
  editor: { amount },
}) => {
  await context.grantPermissions(['clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('2,500.50'));
  await amount.focus();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(amount).toHaveValue('2500.50');
  for (const key of ['ArrowLeft', 'ArrowLeft', '7', '8']) await page.keyboard.press(key);
  await expect(amount).toHaveValue('2500.78');

  await amount.fill('12');
  for (const leavingAndReturning of ['focusout', 'focusin']) await amount.dispatchEvent(leavingAndReturning);
  await page.keyboard.type('500');
  await amount.blur();
  await expect(amount).toHaveValue('12,500.00');
});
