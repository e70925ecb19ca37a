import { describe, expect, test } from 'vitest';
import { parseAccountNumber } from './account-number';
import { fieldEntry } from './application/format';
import { parseField } from './application/parse';
import { parseEmail } from './email';
import { safeFileName } from './file-names';
import { parseIc } from './ic';
import { parseMoney } from './money';
import { accept, refuse } from './parsed';
import { parseOfficePhone, parsePhone } from './phone';
import { foldForSearch } from './text';

const TODAY = '2026-06-15';

const characters = (...codes) => codes.map((code) => [code.toString(16), String.fromCodePoint(code)]);

describe.each([['CRLF', '\r\n'], ...characters(0xa, 0xb, 0xc, 0xd, 0x85, 0x2028, 0x2029)])('break %s', (_, gap) => {
  const typed = `No 7${gap}2 Jalan Melur`;

  test('makes two lines of an address, and two words of a single line', () => {
    expect(parseField('customer_home_address', `${typed}${gap}`, TODAY)).toEqual(accept('No 7\n2 Jalan Melur'));
    expect(parseField('employment_company_name', typed, TODAY)).toEqual(accept('No 7 2 Jalan Melur'));
    expect(foldForSearch(typed)).toBe('no 7 2 jalan melur');
    expect(safeFileName(`${typed}.pdf`)).toBe('No 7 2 Jalan Melur.pdf');
  });

  test('is shown as a break where it is already stored', () => {
    expect(fieldEntry('customer_home_address', typed)).toBe('No 7\n2 Jalan Melur');
    expect(fieldEntry('employment_company_name', typed)).toBe('No 7 2 Jalan Melur');
  });

  test('never joins two amounts or the halves of an email', () => {
    expect(parseMoney(`7${gap}500`)).toEqual(refuse('money'));
    expect(parseField('customer_email', `siti${gap}ali@example.com`, TODAY)).toEqual(refuse('email'));
  });
});

describe.each(
  characters(0x1, 0xad, 0x34f, 0x61c, 0x180b, 0x200b, 0x200d, 0x202a, 0x2800, 0x3164, 0xfe0d, 0xfeff, 0xfffc, 0xe0100),
)('invisible %s', (_, unseen) => {
  const riddled = (text) => ['', ...text, ''].join(unseen);

  test('does not count in a number, an email or a search', () => {
    expect(parsePhone(`+60${unseen}12-555 0101`)).toEqual(accept('+60125550101'));
    expect(parseOfficePhone(riddled('03-2161 0000 ext 12'))).toEqual(accept('+60321610000 ext 12'));
    expect(parseIc(riddled('900101-14-5678'))).toEqual(accept('900101145678'));
    expect(parseAccountNumber(riddled('0012-3456-78'))).toEqual(accept('0012345678'));
    expect(parseMoney(riddled('RM 7,000.5'))).toEqual(accept(700_050));
    expect(parseEmail(riddled(' Siti@Example.COM '))).toEqual(accept('siti@example.com'));
    expect(foldForSearch(riddled('Siti 美玲'))).toBe('siti 美玲');
  });

  test('alone leaves a field blank', () => {
    expect(parseField('customer_name', riddled(' '), TODAY)).toEqual(refuse('required'));
    expect(parseField('employment_hr_tel_no', unseen, TODAY)).toEqual(accept(null));
  });
});

test.each(['نور\u200cعين', 'ه\u200d', 'லக்\u200cஷ்மி', '葛\u{e0100}'])('%s keeps what shapes its letters', (name) => {
  expect(parseField('customer_name', name, TODAY)).toEqual(accept(name));
});
