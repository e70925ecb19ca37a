import excel from 'exceljs';
import { businessDay } from '../lib/domain/business-time';
import { expect, logIn, test, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { expectDebounce, field, press, refuse, scrollToEnd, sheet } from './support/screens';
import { allRows, applyTo, hire, openBranch } from './support/team';

const CUSTOMERS = '/portal/customer-profile';
const COLUMNS = ['Name', 'IC', 'Phone Number', 'Address', 'Company', 'Occupation'];

const names = (page) => page.getByRole('rowheader');

async function exportedRows(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export To Excel')]);
  expect(download.suggestedFilename()).toBe('users.xlsx');
  const workbook = await new excel.Workbook().xlsx.readFile(await download.path());
  const [header, ...rows] = workbook.worksheets[0].getSheetValues().flatMap((row) => [row.slice(1)]);
  expect(header).toEqual(COLUMNS);
  return rows;
}

test('the table pages through every customer, and the workbook holds the same ones', async ({ page, demo }) => {
  await logIn(page.request, 'master');
  await visit(page, CUSTOMERS);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Customer Profile');
  await expect(page.getByRole('columnheader')).toHaveText(COLUMNS);
  await expectGoodLooks(page, 'customers');

  const expected = (await allRows(page.request, '/api/customers')).map((row) => row.customer_name);
  expect(expected.length).toBeGreaterThan(100);
  await scrollToEnd(page);
  await expect(names(page)).toHaveText(expected);
  expect((await exportedRows(page)).map(([name]) => name)).toEqual(expected);
  expect(demo.output).not.toMatch(/"level":(50|"error")|⨯/);
});

test('branch and dates narrow the table and the export, whose cells stay text', async ({ page, apiAs }) => {
  const today = businessDay(Date.now(), 'Asia/Kuala_Lumpur');
  const master = await apiAs('master');
  const branch = await openBranch(master);
  const customer = { customer_name: 'கவிதா', customer_id_card_no: '010203040506', employment_company_name: '=1+1' };
  await applyTo(await apiAs(), await hire(master, branch), customer);
  await logIn(page.request, 'master');
  await visit(page, CUSTOMERS);

  await press(page, 'Select Branch');
  await field(page, 'Search branch').fill(branch.name);
  await expect(page.getByRole('checkbox')).toHaveCount(1);
  await page.getByRole('checkbox', { name: branch.name }).click();
  await press(page, 'Done');
  await press(page, 'End date');
  await sheet(page, 'End date').locator(`[data-day="${today}"] button`).click();
  await expect(page).toHaveURL(`${CUSTOMERS}?branch=${branch.id}&date_from=${today}&date_to=${today}`);

  const address = '12, Jalan Kenanga 3, 40000 Shah Alam';
  await expect(names(page)).toHaveText(['கவிதா']);
  await expect(page.getByRole('cell')).toHaveText(['010203-04-0506', '012-345 6789', address, '=1+1', 'Supervisor']);
  await expect(page.getByRole('link', { name: '012-345 6789' })).toHaveAttribute('href', 'tel:+60123456789');
  expect(await exportedRows(page)).toEqual([['கவிதா', '010203040506', '0123456789', address, '=1+1', 'Supervisor']]);
});

test("search waits 500 ms, and no match reads 'No customer found'", async ({ page }) => {
  await page.clock.install();
  await logIn(page.request, 'master');
  await visit(page, CUSTOMERS);
  const search = field(page, 'Search customer');
  await expectDebounce(page, search, { ms: 500, path: '/customers', parameter: 'search', text: 'no such person' });
  await expect(page.getByText('No customer found')).toBeVisible();
  await expectGoodLooks(page, 'customers-empty');
  expect(await exportedRows(page)).toEqual([]);
});

test('a failed export shows a toast and stays on the page', async ({ page, context }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await logIn(page.request, 'master');
  await visit(page, CUSTOMERS);
  const mend = await refuse(page, '/loans/toExcel', 500, { code: 'internal', message: 'Something went wrong' });
  await press(page, 'Export To Excel');
  await expect(toast(page)).toHaveText('The export failed. Something went wrong');

  await mend();
  await context.setOffline(true);
  await press(page, 'Export To Excel');
  await expect(toast(page)).toHaveText(/^The export failed. No connection/);
  await expect(page).toHaveURL(CUSTOMERS);
  expect(downloads).toEqual([]);
});

for (const who of ['assistant', 'manager', 'agent']) {
  test(`the ${who} is not allowed in`, async ({ page }) => {
    await logIn(page.request, who);
    await visit(page, CUSTOMERS);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sorry, You Are Not Allowed To Access This Page.');
    await expect(page.getByRole('table')).toHaveCount(0);
  });
}
