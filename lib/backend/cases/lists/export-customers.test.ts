import excel from 'exceljs';
import { expect, test } from 'vitest';
import { openFirm } from '../../testing/firm';
import { openPortal } from '../../testing/portal';

const HEADINGS = ['Name', 'IC', 'Phone Number', 'Address', 'Company', 'Occupation'];

async function exported(master, query) {
  const { content, headers } = await master.call('GET /loans/toExcel', { query });
  expect(headers.get('content-disposition')).toBe('attachment; filename="users.xlsx"');
  const [sheet] = (await new excel.Workbook().xlsx.load(content)).worksheets;
  const [headings, ...rows] = sheet.getRows(1, sheet.rowCount).map((row) => row.values.slice(1));
  expect(headings).toEqual(HEADINGS);
  return { sheet, rows };
}

test('every cell is text: zeros are kept and nothing is a formula', async () => {
  const { master, apply } = await openFirm();
  expect((await exported(master)).rows).toEqual([]);
  const typed = ['陈美玲 <script>"&" 😀', '010203040506', '0123456789', '1 Jalan Satu\n@Ipoh', '=1+1', '-2+3'];
  const fields = [
    'customer_name',
    'customer_id_card_no',
    'customer_phone',
    'customer_home_address',
    'employment_company_name',
    'employment_position',
  ];
  await apply(Object.fromEntries(fields.map((field, index) => [field, typed[index]])));
  await apply({ customer_name: 'Not XML \uffff' });

  const { sheet, rows } = await exported(master);
  expect(rows[1]).toEqual(typed);
  expect(rows[0][0]).toBe('Not XML');
  sheet.getRow(3).eachCell((cell) => expect([cell.type, cell.numFmt]).toEqual([excel.ValueType.String, '@']));
});

test('the workbook holds exactly the rows of the list, over any number of pages', async () => {
  const portal = await openPortal();
  await portal.backend.seedDemo({ cases: 500, password: 'demo password' });
  const master = await portal.logIn('master@demo.test', 'demo password');
  for (const query of [
    {},
    { search: 'binti', date_from: '2026-01-01' },
    { branch: '2,3', status_group: 'cancelled' },
  ]) {
    const listed = (await master.all('GET /customers', query)).map((row) => row.customer_id_card_no);
    expect(listed.length).toBeGreaterThan(20);
    expect(new Set(listed).size).toBe(listed.length);
    expect((await exported(master, query)).rows.map((row) => row[1])).toEqual(listed);
  }

  const abandoned = await master.send('GET', '/loans/toExcel');
  await abandoned.body.cancel();
  await master.call('GET /customers');
});
