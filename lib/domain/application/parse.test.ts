import { expect, test } from 'vitest';
import { banks, occupationSectors } from './choices';
import { fieldNames } from './fields';
import { parseField, parseFields } from './parse';

const TODAY = '2026-12-25';
const read = (name, entry) => {
  const parsed = parseField(name, entry, TODAY);
  return parsed.ok ? parsed.value : parsed.problem;
};

test.each(['Devi A/P Raman', "Saa'diah binti Ali", 'Lim @ Adam', '陈美玲', 'கவிதா', '<script>"😀"</script>'])(
  'the name %s is kept as typed',
  (name) => {
    expect(read('customer_name', ` ${name} `)).toBe(name);
  },
);

test.each([
  ['customer_email', ' Siti@Example.COM ', 'siti@example.com'],
  ['customer_email', 'siti@example', { code: 'email' }],
  ['disbursement_acc_no', '5140 1234 5678', '514012345678'],
  ['disbursement_acc_no', '0012-3456-78', '0012345678'],
  ['customer_home_address', '12, Jalan Satu\r\nShah Alam\0', '12, Jalan Satu\nShah Alam'],
  ['customer_home_address', 'a'.repeat(501), { code: 'too_long', values: { limit: 500 } }],
  ['customer_name', '😀'.repeat(200), '😀'.repeat(200)],
  ['customer_name', 'a'.repeat(201), { code: 'too_long', values: { limit: 200 } }],
  ['customer_no_of_children', '', 0],
  ['customer_no_of_children', '-1', { code: 'whole_number', values: { limit: 30 } }],
  ['customer_nationality', undefined, 'Malaysian'],
  ['customer_nationality', 'Singaporean', { code: 'choice_required' }],
  ['employment_joined_date', '2006-01-01', '2006-01-01'],
  ['employment_joined_date', '2005-12-31', { code: 'date_too_early', values: { limit: '1 Jan 2006' } }],
  ['employment_joined_date', TODAY, TODAY],
  ['employment_joined_date', '2026-12-26', { code: 'date_in_future' }],
  ['employment_joined_date', '2026-02-30', { code: 'date' }],
])('%s: row %#', (name, entry, result) => {
  expect(read(name, entry)).toEqual(result);
});

test('only religion, email, the office phone, HR and the questions on income may be left out', () => {
  expect(parseFields(fieldNames, {}, TODAY).values).toEqual({
    customer_nationality: 'Malaysian',
    customer_no_of_children: 0,
    customer_religion: null,
    customer_email: null,
    employment_office_tel_no: null,
    employment_hr_name: null,
    employment_hr_tel_no: null,
    employer_type: null,
    gross_income: null,
    wanted_amount: null,
  });
});

test('there are 17 sectors and 16 banks', () => {
  expect([occupationSectors.length, banks.length]).toEqual([17, 16]);
});
