import { truncate } from 'node:fs/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bytesOf, compoundFile, docx, pdf } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { readAmount, readField } from './cells';
import { readDate } from './dates';
import { importInto, saved, workbook } from './testing/spreadsheets';

let portal = null;
beforeAll(async () => {
  ({ portal } = await openFirm({ shared: true }));
});
afterAll(() => portal.close());

const HEADINGS = ['Name', 'IC', 'Phone', 'Date', 'Fee'];
const ROW = ['Zoë O’Neil', '010203-04-0506', '03-2161 0000', '2025-04-03', '0.29'];
const NUMBERS = [ROW[0], 10203040506, 321610000, new Date('2025-04-03T23:30:00Z'), 0.1 + 0.19];
const csv = (separator, row = ROW, end = '\n') => [HEADINGS, row].map((cells) => cells.join(separator) + end).join('');
const utf16 = (text) => Buffer.from(text, 'utf16le');

async function storedFrom(content, options) {
  await importInto(portal, await content, options);
  const stored = portal.sql(
    'select customer_name, customer_id_card_no, customer_phone, created_at, fee_sen from cases',
  );
  for (const table of ['fee_payments', 'case_events', 'cases']) portal.sql(`delete from ${table}`);
  return stored.map(Object.values);
}

test.each(
  Object.entries({
    'a clean file': () => csv(','),
    'semicolons, a byte-order mark and CRLF': () => `\ufeff${csv(';', ROW, '\r\n')}`,
    'bars and bare CR': () => csv('|', ROW, '\r'),
    'tabs in UTF-16': () => utf16(`\ufeff${csv('\t')}`),
    'UTF-16 without a mark, big end first': () => utf16(csv(',')).swap16(),
    'Windows-1252': () => Buffer.from(csv(',').replace('’', '\x92'), 'latin1'),
    'a title and empty rows': () => `sep=;\nCases, 2025, all branches\n\n${csv(';', ROW, '\n;;;\n\n')}`,
    'accents as macOS writes them': () => csv(',').normalize('NFD'),
    'repeated headings': () => `${csv(',')}${HEADINGS}\n`,
    'spaces and quotes': () =>
      csv(
        ', ',
        ROW.map((cell) => `"${cell}"`),
      ),
    'dropped zeros and a day-first date': () => csv(',', [ROW[0], '10203040506', '321610000', '3/4/25', 'RM0.29']),
    'cells that were forced to text': () => csv(',', [ROW[0], '="010203040506"', "'0321610000", ...ROW.slice(3)]),
    'a workbook of text': () => workbook({ Cases: [HEADINGS, ROW] }),
    'a workbook of numbers, behind a cover sheet': () =>
      workbook({ Cover: [['Ours']], Cases: [['2025'], [], HEADINGS, NUMBERS] }),
    'a workbook that counts from 1904': () =>
      workbook({ Cases: [HEADINGS, NUMBERS] }, (book) => Object.assign(book.properties, { date1904: true })),
    'rich text and formulas': () => {
      const name = { richText: [{ text: 'Zoë ', font: { bold: true } }, { text: 'O’Neil' }] };
      return workbook({ Cases: [HEADINGS, [name, ...ROW.slice(1, 4), { formula: '29/100', result: 0.29 }]] });
    },
  }),
)('%s gives the same case', async (_name, content) => {
  const noon = Date.parse('2025-04-03T04:00:00Z');
  expect(await storedFrom(content())).toEqual([['Zoë O’Neil', '010203040506', '+60321610000', noon, 29]]);
});

test('every sheet is read, and a cell that is merged downwards counts for each row', async () => {
  const sheets = {
    April: [HEADINGS, ROW, ['Ali', '900101145678']],
    May: [
      ['No. K/P', 'Nama / Name'],
      ['850505101234', 'Abu'],
    ],
  };
  const stored = await storedFrom(workbook(sheets, (book) => book.getWorksheet('April').mergeCells('D2:D3')));
  expect(stored.map(([name, , , at]) => `${name} ${new Date(at).toISOString().slice(0, 10)}`).sort()).toEqual([
    'Abu 2026-06-15',
    'Ali 2025-04-03',
    'Zoë O’Neil 2025-04-03',
  ]);
});

const GBK = Buffer.concat([Buffer.from('Name,IC\n'), Buffer.from('b3c2c3c0c1e1', 'hex'), Buffer.from(',900101145678')]);
const AMERICAN = 'Name,IC,Date\nAli,900101145678,03/04/2025\nAbu,850505101234,03/25/2025';

test('what could be read in two ways is read as the option says', async () => {
  expect((await storedFrom(GBK, { encoding: 'gbk' }))[0][0]).toBe('陈美玲');
  expect((await storedFrom(AMERICAN, { monthFirst: true }))[0][3]).toBe(Date.parse('2025-03-04T04:00:00Z'));
});

test.each([
  ['line 2 could be read in several ways', () => GBK],
  ['Row 3 has the date 03/25/2025, with the month first', () => AMERICAN],
  ['No heading was found for the IC ("IC" or "No. KP"). Row 1 has "Name", "Passport"', () => 'Name;Passport\nAli;A1'],
  ['"Phone", "Mobile" all mean Phone number', () => 'Name,IC,Phone,Mobile\n'],
  ['Row 2 has a quotation mark', () => 'Name,IC\n"Ali,900101145678\nAbu,850505101234'],
  ['The file is empty', () => ''],
  ['neither CSV nor xlsx', async () => bytesOf(await pdf())],
  ['not an Excel workbook', async () => bytesOf(await docx())],
  ['old .xls workbook', () => bytesOf(compoundFile('old.xls', 'Workbook'))],
  ['The workbook is damaged', async () => (await workbook({ Cases: [HEADINGS] })).subarray(0, 900)],
  ['more than 200,000 rows', () => `Name,IC\n${'a,1\n'.repeat(200_001)}`],
])('a file is refused: %s', async (message, content) => {
  await expect(importInto(portal, await content())).rejects.toThrow(message);
  expect(portal.sql('select id from cases')).toEqual([]);
});

test('a file past 50 MB is refused unread', async () => {
  const file = await saved('');
  await truncate(file, 50 * 1024 * 1024 + 1);
  await expect(portal.backend.importCases(file, { agent: 'agent@teguh.test' })).rejects.toThrow('limit of 50 MB');
});

test('a row whose cells have slipped is skipped', async () => {
  const { rows } = await importInto(portal, 'Name,IC,Fee\nAli,900101145678,7,000');
  expect(rows).toMatchObject([{ outcome: 'skipped', remarks: [expect.stringContaining('more cells')] }]);
});

const rules = { today: '2026-06-15', timeZone: 'Asia/Kuala_Lumpur' };

test.each([
  ...['3.8.2025', '03-08-25', '2025/8/3', '20250803', '3 Ogos 2025', '3-Aug-25', 'Aug 3rd, 2025', '45872'],
  ...['Sunday, 3 August 2025', '3/8/2025 11:59 PM', '2025-08-03T23:59:00', '2025-08-02T16:30:00Z'],
])('%s is 3 August 2025', (text) => expect(readDate(text, rules)).toBe('2025-08-03'));

test.each([
  ['customer_id_card_no', '101145678', { value: '000101145678' }],
  ['customer_id_card_no', '900101145678.0', { value: '900101145678' }],
  ['customer_id_card_no', '9.00101E+11', { why: expect.stringContaining('Excel shortened') }],
  ['customer_name', '???', { why: expect.stringContaining('lost in saving') }],
  ['customer_name', '#REF!', { why: expect.stringContaining('formula') }],
  ['customer_phone', '123456789', { value: '+60123456789' }],
  ['customer_phone', '52551234', { value: '+6052551234' }],
  ['customer_race', 'MELAYU', { value: 'Malay' }],
  ['bank_name', 'public bank', { value: 'Public Bank' }],
  ['employment_joined_date', '1/3/19', { value: '2019-03-01' }],
])('%s %s', (name, text, reading) => expect(readField(name, text, rules)).toMatchObject(reading));

test('an amount is never guessed', () => {
  expect(readAmount('7 000.50 RM')).toMatchObject({ value: 700_050 });
  for (const text of ['7.000', '7.000,50', '7,50', '-5', '70k']) expect(readAmount(text).why).toBeDefined();
});
