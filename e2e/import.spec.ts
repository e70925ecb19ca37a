import excel from 'exceljs';
import { loseNextAnswer } from './support/bad-line';
import { setUpBusiness } from './support/business';
import { test as base, expect, hydrated, toast, visit } from './support/fixtures';
import { expectGoodLooks, scriptBytes } from './support/looks';
import { expectRefused, field, press, sheet } from './support/screens';
import { logInThroughForm } from './support/story';
import { answerOf, dataOf, hire } from './support/team';

const test = base.extend({
  baseURL: undefined,
  /** A new portal, with the master on the import's page. */
  office: async ({ ownPortal, page }, use) => {
    const portal = await ownPortal(['start']);
    const master = await setUpBusiness(portal);
    await logInThroughForm(page, portal.url);
    await visit(page, `${portal.url}/portal/profile`);
    await page.getByRole('link', { name: 'Import your old book' }).click();
    await expect(page.getByRole('button', { name: 'Choose a file' })).toBeVisible();
    await hydrated(page);
    await use({ master, url: portal.url });
  },
});

const BOOK = `Senarai pelanggan 2025
Nama,No. KP,H/P,Ejen,Status,Tarikh,Jumlah Lulus,Total caj,Dibayar,Gaji
Devi A/P Raman,900101-14-5678,012-345 6789,Ah Seng,Disbursed,03/04/2025,"70,000","3,500","1,000",4200
陈美玲,010203-04-0506,013-222 3344,,KIV,04/04/2025,,,,
Lim @ Adam,,017-555 0101,,,05/04/2025,,,,
<b>No Such Day</b>,010229-14-5678,,,,,,,,
`;

const choose = (page, content, name = 'Buku lama.csv') =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

test('the master checks, matches, previews, imports and undoes an old book', async ({ page, office }) => {
  await expectGoodLooks(page, 'import-start');
  await choose(page, BOOK);
  await expect(field(page, 'No. KP')).toHaveValue('customer_id_card_no');
  await expect(field(page, 'Nama')).toHaveAccessibleDescription('Devi A/P Raman · 陈美玲');
  await expectGoodLooks(page, 'import-columns');
  // With nothing changed, going on and back asks no question.
  await press(page, 'Next');
  await expect(heading(page, 'Matches')).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('link', { name: /Buku lama/ }).click();
  await field(page, 'Total caj').selectOption('approved_loan_amount');
  await press(page, 'Next');
  await expectRefused(field(page, 'Total caj'), 'Only one column can be read as .*');
  await field(page, 'Total caj').selectOption('Agreed fee');
  await press(page, 'Next');

  await field(page, 'KIV').selectOption('Pending Documents');
  await expectGoodLooks(page, 'import-matches');
  await press(page, 'Next');
  const main = page.getByRole('main');
  await expect(main).toContainText('Fees still owedRM 2,500.00');
  await expect(main.getByRole('listitem').filter({ hasText: '陈美玲' })).toContainText('Pending Documents');
  await page.goBack();
  await expect(field(page, 'KIV')).toHaveValue('pending_for_documents');
  await press(page, 'Next');
  await page.locator('summary', { hasText: 'Skipped' }).click();
  await expect(page.getByText('<b>No Such Day</b>')).toBeVisible();
  await expectGoodLooks(page, 'import-preview');

  await loseNextAnswer(page, '**/api/imports/*/confirm*');
  await press(page, 'Import 2 cases and 1 prospect');
  await expect(page.getByRole('region', { name: 'Imported' })).toContainText('Cases added2Prospects added1');
  await expectGoodLooks(page, 'import-done');
  expect((await answerOf(office.master.get('/api/owed'))).totals.balance).toBe('2500.00');

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download 1 skipped row')]);
  const [skipped] = (await new excel.Workbook().xlsx.readFile(await download.path())).worksheets;
  expect(skipped.getRow(2).values.slice(1, 4)).toEqual([6, expect.stringContaining('010229'), '<b>No Such Day</b>']);

  await answerOf(office.master.post('/api/loans/2/notes', { data: { content: 'Called her' } }));
  await press(page, 'Undo this import');
  await press(sheet(page, 'Undo this import?'), 'Undo it');
  const undone = page.getByRole('region', { name: 'Undone', exact: true });
  await expect(undone).toContainText('Removed 1 case and 1 prospect.Kept 1 case that somebody had worked on.');
  await expectGoodLooks(page, 'import-undone');
  expect((await answerOf(office.master.get('/api/owed'))).totals.balance).toBe('0.00');

  await page.getByRole('link', { name: 'Import another file' }).click();
  await expect(page.getByRole('link', { name: /Buku lama\.csv/ })).toContainText('Undone');
  await expectGoodLooks(page, 'import-list');
});

test('the preview warns of fees without debts and of an agent who is still to join', async ({ page, office }) => {
  const { branch } = await dataOf(office.master.get('/api/me'));
  const invitee = { name: 'Kumar Raj', email: 'kumar@teguh.test', role: 'agent', branch_id: branch.id };
  await answerOf(office.master.post('/api/invitations', { data: invitee }));
  await choose(page, 'Nama,IC,Ejen,Yuran\nAida,900101145678,Kumar Raj,500');
  await press(page, 'Next');
  await expect(field(page, 'Kumar Raj')).toHaveAccessibleDescription(/has not joined yet/);
  await press(page, 'Next');
  await expect(page.getByText('no column is read as Agreed fee')).toBeVisible();
  await expect(page.getByText('not joined yet: Kumar Raj')).toBeVisible();

  await hire(office.master, branch, { name: invitee.name, email: invitee.email });
  await press(page, 'Import 1 case');
  await expect(page.getByText('since the file was read: Kumar Raj')).toBeVisible();
  await expectGoodLooks(page, 'import-outdated');
  await press(page, 'Read the file again');
  await press(page, 'Import 1 case');
  await expect(page.getByRole('region', { name: 'Imported' })).toBeVisible();
  expect(JSON.stringify(await dataOf(office.master.get('/api/loans/1')))).toContain('Kumar Raj');
});

test('a large file goes in parts, and goes on after the connection drops', async ({ page, office }) => {
  const rows = Array.from({ length: 3000 }, (_, row) => `Pelanggan ${row},850505-10-${1000 + row},${'x'.repeat(150)}`);
  const sent = [];
  await page.route('**/api/imports/*/parts', (route) =>
    sent.push(route.request().postDataJSON().number) === 2 ? route.abort() : route.fallback(),
  );
  await choose(page, ['Name,IC,Note', ...rows].join('\n'));
  await expect(page.getByRole('main').getByRole('alert')).toContainText('No connection');
  await press(page, 'Try again');
  await press(page, 'Next');
  expect(sent).toEqual([1, 2, 2, 3]);

  await expect(heading(page, 'Preview')).toBeVisible();
  await visit(page, page.url());
  await press(page, 'Import 3,000 cases');
  await expect(page.getByRole('region', { name: 'Imported' })).toContainText('Cases added3,000', { timeout: 60_000 });
  expect(await dataOf(office.master.get('/api/imports'))).toHaveLength(1);
});

test("an old screen neither overwrites a colleague's choice nor confirms what it has not shown", async ({
  page,
  office,
}) => {
  async function elsewhere(data) {
    await answerOf(office.master.patch('/api/imports/1', { data }));
    await expect.poll(async () => (await dataOf(office.master.get('/api/imports/1'))).state).toBe('ready');
  }
  await choose(page, BOOK);
  await field(page, 'Total caj').selectOption('Agreed fee');
  await elsewhere({ matches: [{ kind: 'status', text: 'KIV', value: 'new' }] });
  await press(page, 'Next');
  await expect(page.getByRole('main')).toContainText('has been changed meanwhile');
  await expect(field(page, 'Total caj')).toHaveValue('agreed_fee');
  await press(page, 'Next');
  await expect(field(page, 'KIV')).toHaveValue('new');
  await press(page, 'Next');

  await expect(heading(page, 'Preview')).toBeVisible();
  await elsewhere({ takes_prospects: false });
  await press(page, 'Import 2 cases and 1 prospect');
  await expect(toast(page)).toContainText('changed meanwhile');
  await expect(page.getByRole('button', { name: 'Import 2 cases', exact: true })).toBeVisible();
});

test('a file that cannot be read says why, and an encoding or a cancel mends it', async ({ page, office }) => {
  await choose(page, '');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('The file is empty.');
  const gbkName = Buffer.from('b3c2c3c0c1e1', 'hex');
  await choose(page, Buffer.concat([Buffer.from('Name,IC\n'), gbkName, Buffer.from(',900101145678\n')]));
  await expect(page.getByRole('main').getByRole('alert')).toContainText('choose its encoding below');
  await expectGoodLooks(page, 'import-problem');
  await field(page, 'Encoding').selectOption('Simplified Chinese (GBK)');
  await press(page, 'Read it again');
  await expect(page.getByRole('listitem').filter({ hasText: '陈美玲' })).toBeVisible();

  await press(page, 'Cancel this import');
  await press(sheet(page, 'Cancel this import?'), 'Cancel it');
  await expect(page.getByRole('main')).toContainText('the file is deleted');
  expect(await dataOf(office.master.get('/api/imports'))).toEqual([]);
});

test('its screens stay within the budget for script', async ({ page, office, browser }) => {
  await choose(page, BOOK);
  await expect(heading(page, 'Columns')).toBeVisible();
  const storageState = await page.context().storageState();
  for (const path of ['import', 'import/1']) {
    const fresh = await browser.newPage({ storageState });
    await visit(fresh, `${office.url}/portal/profile/firm/${path}`);
    await fresh.waitForLoadState('networkidle');
    expect(await scriptBytes(fresh), path).toBeLessThan(175_000);
    await fresh.close();
  }
});
