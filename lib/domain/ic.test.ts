import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatIc, parseIc } from './ic';
import { describeProblem } from './problems';
import { anyText, digits, forAll } from './testing/property';

const UNUSED = ['00', '17', '18', '19', '20', '69', '70', '73', '80', '81', '94', '95', '96', '97'];
const birthplaces = Array.from({ length: 100 }, (_, code) => String(code).padStart(2, '0'));
const birthDate = fc
  .date({ min: new Date('1925-01-01'), max: new Date('2024-12-31'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(2, 10).replaceAll('-', ''));

test.each([
  '900101-14-5678',
  '900101145678',
  '900101 14 5678',
  '900101–14–5678',
  '900101-14-5678 ',
  '\u202a900101-14-5678\u202c',
  '９００１０１１４５６７８',
])('%j is one person', (typed) => {
  expect(parseIc(typed).value).toBe('900101145678');
});

test('29 February exists in 2000 and not in 2001', () => {
  expect(parseIc('000229-14-5678').value).toBe('000229145678');
  expect(describeProblem(parseIc('010229-14-5678').problem)).toContain('there is no date 010229');
});

test('exactly the unused birthplaces are refused, naming the two digits', () => {
  expect(birthplaces.filter((code) => !parseIc(`900101${code}5678`).ok)).toEqual(UNUSED);
  expect(describeProblem(parseIc('900101-73-5678').problem)).toBe(
    'Please check the two middle digits: no IC has 73 there',
  );
});

test.each(['90010114567', '9001011456789', '900101-14-567A', 'A12345678'])('%s is not 12 digits', (typed) => {
  expect(parseIc(typed).problem).toEqual({ code: 'ic_format' });
});

test('any real IC is stored as 12 digits and shown with hyphens, however it is grouped', () => {
  const birthplace = fc.constantFrom(...birthplaces.filter((code) => !UNUSED.includes(code)));
  forAll(
    birthDate,
    birthplace,
    digits(4),
    fc.constantFrom('', '-', ' ', '–', ' - '),
    (date, place, serial, between) => {
      const { value } = parseIc([date, place, serial].join(between));
      expect(value).toBe(date + place + serial);
      expect(formatIc(value)).toBe(`${date}-${place}-${serial}`);
    },
  );
});

test('whatever is accepted is accepted again as shown', () => {
  forAll(fc.oneof(anyText, digits(12)), (text) => {
    const parsed = parseIc(text);
    expect(parsed.ok ? parseIc(formatIc(parsed.value)) : parseIc(text)).toEqual(parsed);
  });
});
