import { button } from './support/applicant';
import { createCase } from './support/cases';
import { card, confirm, field, fill, openDeskAs, openSheet } from './support/desk';
import { expect, logIn, test, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { dataOf, unique } from './support/team';

const row = (page, name) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name, exact: true }) });

test('HQ gives a lender its rules beside a colleague, merges a stray name into it, and retires it', async ({
  page,
  apiAs,
}) => {
  const name = `Kredit ${unique()}`;
  const master = await apiAs('master');
  const { id } = await createCase(await apiAs());
  await dataOf(master.post(`/api/loans/${id}/submissions`, { data: { bank: `${name} Bhd` } }));
  await logIn(page.request, 'assistant');
  await visit(page, '/portal/profile');
  await page.getByRole('link', { name: 'Lenders' }).tap();
  await expect(row(page, `${name} Bhd`)).toContainText('No rules');
  await expectGoodLooks(page, 'lenders');

  const rules = {
    'Yearly rate in %': '30',
    'Ceiling in %': '60%',
    'Smallest amount': '9000',
    'Largest amount': '5000',
  };
  const sheet = await openSheet(page, 'New lender', { Name: name, ...rules });
  await button(sheet, 'Add a banker').tap();
  await fill(sheet, { "Banker's name": 'Puan Liza', Phone: '03-2161 0101' });
  await button(sheet, 'Save').tap();
  await expect(field(sheet, 'Smallest amount')).toHaveAccessibleDescription(/more than the largest/);
  await expectGoodLooks(page, 'lender');
  await fill(sheet, { 'Largest amount': '50000' });
  await confirm(sheet);
  await expect(row(page, name)).toContainText(/30.00% reducing.*ceiling 60% of net pay.*Puan Liza/);

  await button(page, `Edit ${name} Bhd`).tap();
  await expect(button(page, 'Merge into another')).toBeVisible();
  await expect(button(page, 'Delete')).toHaveCount(0);
  await button(page, 'Merge into another').tap();
  await page.getByLabel('Into').selectOption(name);
  await button(page, 'Merge for good').tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(row(page, name)).toContainText(`Also known as ${name} Bhd`);

  await button(page, `Edit ${name}`).tap();
  await fill(sheet, { 'Yearly rate in %': '31' });
  await sheet.getByRole('switch', { name: 'Retired' }).check();
  const lender = (await dataOf(master.get('/api/lenders'))).find((listed) => listed.name === name);
  await dataOf(master.patch(`/api/lenders/${lender.id}`, { data: { rate: 32 } }));
  await button(sheet, 'Save').tap();
  await expect(sheet).toContainText('The rate is now 32.00%');
  await confirm(sheet);
  await expect(row(page, name)).toContainText(/Retired.*31.00%/);

  await openDeskAs(page, 'master', id);
  await expect(card(page, 'Banks').getByText(name, { exact: true })).toBeVisible();
  await openSheet(page, 'Add bank', { Bank: 'BSN' });
  await expect(field(sheet, 'Bank').getByRole('option', { name })).toHaveCount(0);
});

test('an agent reads the lenders and cannot change them', async ({ page }) => {
  await logIn(page.request, 'agent');
  await visit(page, '/portal/profile/lenders');
  await expect(row(page, 'Bank Rakyat').getByRole('link')).toHaveAttribute('href', /^tel:/);
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
});
