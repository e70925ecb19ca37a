import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openFirm } from '../../testing/firm';
import { bareWorkbook, importInto, inline, workbook } from './testing/spreadsheets';

let portal = null;
beforeAll(async () => {
  ({ portal } = await openFirm({ shared: true }));
});
afterAll(() => portal.close());

const IC = '880214-10-5126';

/** One column of the cases that were stored, and all that the report says of the rows. */
async function imported(column, content, options) {
  const { rows } = await importInto(portal, await content, options);
  const stored = portal.sql(`select ${column} from cases order by id`).map((row) => row[column]);
  for (const table of ['fee_payments', 'case_events', 'cases']) portal.sql(`delete from ${table}`);
  return { stored, remarks: rows.flatMap(({ remarks }) => remarks) };
}

const taken = (...stored) => ({ stored, remarks: [] });
const skipped = (reason) => ({ stored: [], remarks: [expect.stringContaining(reason)] });

describe('a fee', () => {
  test.each([
    [432.075, '#,##0.00', taken(43_208)],
    [1598.7475, '#,##0.00', taken(159_875)],
    [432.075, 'General', taken(43_208)],
    [1.005, '"RM"0.00', taken(101)],
    [999.995, '0.00', taken(100_000)],
    [432.074, '0.000', taken(43_207)],
    [1234.56, '#,##0', taken(123_456)],
    [{ formula: '12345*3.5%', result: 12_345 * 0.035 }, '0.00', taken(43_208)],
    [0.3 - 0.1 - 0.2, '0.00', taken(0)],
    [120_000.25, '0.00E+00', taken(12_000_025)],
    [500, '0.00_%', taken(50_000)],
    [-432.075, '0.00', skipped('Please enter an amount')],
    ['432.075', '@', skipped('The dot could mark thousands or sen')],
    [0.05, '0%', skipped('Fee "5%": It is a percentage')],
    [0.07, '0.00%', skipped('Fee "7%": It is a percentage')],
    [0.035, '0.0%;[Red]-0.0%', skipped('Fee "3.5%": It is a percentage')],
    [5, '0" %"', skipped('Fee "5%": It is a percentage')],
    [5, '0\\%', skipped('Fee "5%": It is a percentage')],
    [0.3125, 'h:mm', skipped('Fee "7:30"')],
    [true, 'General', skipped('Fee "TRUE"')],
  ])('of %j in a cell formatted as %s', async (fee, numFmt, outcome) => {
    const rows = [
      ['Name', 'IC', 'Fee'],
      ['Aminah', IC, fee],
    ];
    const file = workbook({ Cases: rows }, (book) => Object.assign(book.worksheets[0].getCell('C2'), { numFmt }));
    expect(await imported('fee_sen', file)).toEqual(outcome);
  });

  test.each([
    ['1.2000025E+05', taken(12_000_025)],
    ['1,2000025e5', taken(12_000_025)],
    ['2.899999999999999800e-01', taken(29)],
    ['1.20E+05', skipped('may have lost its last digits')],
    ['1e5', skipped('may have lost its last digits')],
    ['5%', skipped('It is a percentage')],
    ['1234.567', taken(123_456)],
  ])('of %s in a CSV file', async (fee, outcome) => {
    expect(await imported('fee_sen', `Name;IC;Fee\nAminah;${IC};${fee}`)).toEqual(outcome);
  });

  test.each([
    '<c t="inlineStr"><v>500</v><is><t>500</t></is></c>',
    '<c t="inlineStr"><is><t>500</t></is><v>0</v></c>',
    '<c t="inlineStr"><v>500</v></c>',
    '<c><v>500</v><is><t>RM 500</t></is></c>',
    '<c t="str"><is><t>500</t></is></c>',
  ])('counts once in %s', async (cell) => {
    const file = bareWorkbook([['Name', 'IC', 'Fee'].map(inline), [inline('Aminah'), inline(IC), cell]]);
    expect(await imported('fee_sen', file)).toEqual(taken(50_000));
  });
});

test.each([
  ['customer_id_card_no', 'Name,IC\nAminah,8.80214105126E+11', taken('880214105126')],
  ['customer_id_card_no', 'Name,IC\nAminah,8.8021410513E+11', skipped('Excel shortened')],
  ['customer_phone', `Name,IC,Phone\nAminah,${IC},6.0123456789E+10`, taken('+60123456789')],
  [
    'disbursement_acc_no',
    `Name,IC,Account No\nAminah,${IC},5.140123456789012E+15`,
    { stored: [null], remarks: [expect.stringContaining('Excel shortened')] },
  ],
])('an exponent is read only with all its digits: %s of %j', async (column, file, outcome) => {
  expect(await imported(column, file)).toEqual(outcome);
});

test('a number outside the amounts keeps its decimals', async () => {
  const rows = [
    ['Name', 'IC', 'Position'],
    ['Aminah', IC, 41.125],
  ];
  expect(await imported('employment_position', workbook({ Cases: rows }))).toEqual(taken('41.125'));
});

describe('a workbook', () => {
  const rows = [
    ['Name', 'IC'],
    ['Aminah', IC],
    ['Tan Wei Jie', '910730-14-5231'],
  ].map((cells) => cells.map(inline));

  test.each([
    { folder: '' },
    { folder: 'data/book/', main: 'main.xml' },
    { target: '/xl/s.xml' },
    { target: '../xl/S.XML' },
    { sheet: 'kes baru.xml', target: 'kes%20baru.xml' },
    { sheet: 'kes%20baru.xml' },
  ])('is read with its parts at %j', async (places) => {
    expect(await imported('customer_name', bareWorkbook(rows, places))).toEqual(taken('Aminah', 'Tan Wei Jie'));
  });

  test.each([
    ['its sheet Kes is missing', { target: 'gone.xml' }],
    ['not an Excel workbook', { main: 'workbook.bin' }],
  ])('is refused: %s', async (message, places) => {
    await expect(importInto(portal, await bareWorkbook(rows, places))).rejects.toThrow(message);
  });

  const guide = (text) => `<rPh sb="0" eb="1"><t>${text}</t></rPh>`;
  test.each([
    ['陈', `<t>陈</t>${guide('chen')}<phoneticPr fontId="0"/>`],
    ['陈美玲', `<r><t>陈</t></r><r><t>美玲</t></r>${guide('chen')}${guide('meiling')}`],
  ])('gives %s without its guide to pronunciation', async (name, text) => {
    const file = bareWorkbook([rows[0], [`<c t="inlineStr"><is>${text}</is></c>`, inline(IC)], rows[2]]);
    expect(await imported('customer_name', file)).toEqual(taken(name, 'Tan Wei Jie'));
  });
});

describe('a name', () => {
  const latin1 = (text) => Buffer.from(text, 'latin1');

  test.each([
    ['林明', 'big5', 'ªL©ú'],
    ['Lim 林', 'big5', 'Lim ªL'],
    ['龍大', 'big5', 'Às¤j'],
    ['龍麗', 'big5', 'ÀsÄR'],
    ['Chia 謝', 'big5', 'Chia ÁÂ'],
    ['Lee 李', 'gbk', 'Lee Àî'],
  ])('%s in %s skips its row until the encoding is named', async (name, encoding, bytes) => {
    const file = latin1(`Name,IC\r\n${bytes},${IC}\r\nTan Wei Jie,910730-14-5231\r\n`);
    expect(await imported('customer_name', file)).toEqual({
      stored: ['Tan Wei Jie'],
      remarks: [expect.stringContaining(`--encoding ${encoding}`)],
    });
    expect(await imported('customer_name', file, { encoding })).toEqual(taken(name, 'Tan Wei Jie'));
  });

  test('that was garbled before the workbook was saved skips its row too', async () => {
    const file = bareWorkbook([['Name', 'IC'].map(inline), ['ªL©ú', IC].map(inline)]);
    expect(await imported('customer_name', file)).toEqual(skipped('--encoding big5'));
  });

  test('of a company stays out of its field when it is garbled', async () => {
    expect(await imported('employment_company_name', latin1(`Name,IC,Company\nAminah,${IC},¤j¦P`))).toEqual({
      stored: [null],
      remarks: [expect.stringContaining('--encoding big5')],
    });
  });

  test.each([
    ...['Zoë O’Neil', 'Saa´diah binti Ali', 'Mª José Conceição', 'ÁLVARO GONÇALVES', 'Élía Ångström', 'Lim @ Adam'],
    ...['Nguyễn Thị Đào', '买买提·艾力', 'கவிதா', 'سيتي امينه', 'Café® 360°Media', 'H²O Trading'],
  ])('%s is kept as typed', async (name) => {
    expect(await imported('customer_name', `Name,IC\n${name},${IC}`)).toEqual(taken(name));
  });
});

test('a gross pay is read as an amount, and one that is none goes into the log', async () => {
  const sheet = (pay) => `Nama,No. KP,Gaji Kasar (RM)\nAminah,${IC},"${pay}"\n`;
  expect(await imported('gross_income_sen', sheet('RM 4 200.50'))).toEqual(taken(420_050));
  expect(await imported('gross_income_sen', sheet('4.200'))).toEqual({
    stored: [null],
    remarks: [expect.stringContaining('The dot could mark thousands or sen')],
  });
});

test.each([
  ['012-345 6789 / 019-876 5432', '+60123456789'],
  ['0123456789,0198765432', '+60123456789'],
  ['011-2345 6789 019-876 5432', '+601123456789'],
  ['03-2161 0000 atau 012-345 6789; +65 9123 4567', '+60321610000'],
  ['012-345 6789\n019-876 5432', '+60123456789'],
  ['012-345 6789 1', null],
  ['012-345 6789 is her son', null],
])('the first of several phone numbers is taken, and no part of anything else: %j', async (cell, phone) => {
  expect(await imported('customer_phone', `Name,IC,Phone\nAminah,${IC},"${cell}"`)).toEqual({
    stored: [phone],
    remarks: [expect.stringContaining(phone ? 'holds several numbers' : 'goes into the log')],
  });
});

test("a terminal's colour codes are no part of a name", async () => {
  const file = `Name,IC\n\u001b[32mAminah\u001b[0m [Ipoh],${IC}`;
  expect(await imported('customer_name', file)).toEqual(taken('Aminah [Ipoh]'));
});
