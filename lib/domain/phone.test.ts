import fc from 'fast-check';
import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { expect, test } from 'vitest';
import { formatPhone, parseOfficePhone, parsePhone, phoneLink } from './phone';
import { anyText, digits, forAll } from './testing/property';

const mobile = fc.oneof(
  fc.tuple(fc.constantFrom('10', '12', '13', '14', '16', '17', '18', '19'), digits(7)),
  fc.tuple(fc.constant('11'), digits(8)),
);

test.each([
  '012-345 6789',
  '+60 12 345 6789',
  '60123456789',
  '+60 012 345 6789',
  '0060123456789',
  '(012) 345-6789',
  '\u202a+60 12‑345 6789\u202c',
  '123456789',
])('%j is one number', (typed) => {
  expect(parsePhone(typed).value).toBe('+60123456789');
});

test.each([
  ['011-7224 0000', '+601172240000', 'tel:+601172240000'],
  ['03-2161 0000', '+60321610000', 'tel:+60321610000'],
  ['04-226 1234', '+6042261234', 'tel:+6042261234'],
  ['088-212 345', '+6088212345', 'tel:+6088212345'],
  ['+65 8123 4567', '+6581234567', 'tel:+6581234567'],
  ['1300 88 0000', '1300880000', 'tel:1300880000'],
  ['03-2161 0000 ext 12', '+60321610000 ext 12', 'tel:+60321610000,12'],
])('%s is stored as %s and shown as typed', (typed, stored, link) => {
  expect(parseOfficePhone(typed).value).toBe(stored);
  expect(formatPhone(stored)).toBe(typed);
  expect(phoneLink(stored)).toBe(link);
});

test.each(['03-21610000 x12', '0321610000, Ext. 12', '03 2161 0000 (samb. 12)'])('%s has an extension', (typed) => {
  expect(parseOfficePhone(typed).value).toBe('+60321610000 ext 12');
});

test.each(['', '012-345', '012-345 67890', '011-722 4000', '8123 4567', '+60', 'call me', '1300 88 0000'])(
  "%j is not a person's number",
  (typed) => {
    expect(parsePhone(typed).problem).toEqual({ code: 'phone' });
  },
);

test('a mobile number is one number under every prefix and grouping', () => {
  forAll(
    mobile,
    fc.constantFrom('0', '60', '+60', '+60 ', '+60 0', '+6 0'),
    fc.constantFrom('', ' ', '-'),
    ([network, rest], prefix, between) => {
      expect(parsePhone(prefix + [network, rest.slice(0, 3), rest.slice(3)].join(between)).value).toBe(
        `+60${network}${rest}`,
      );
    },
  );
});

test('every mobile and landline number that libphonenumber knows gets the same stored form', () => {
  const national = fc
    .tuple(fc.constantFrom(...'11133456789'), fc.integer({ min: 7, max: 9 }).chain(digits))
    .map((parts) => `0${parts.join('')}`);
  let known = 0;
  forAll(national, (typed) => {
    const reference = parsePhoneNumberFromString(typed, 'MY');
    if (!['MOBILE', 'FIXED_LINE'].includes(reference?.getType())) return;
    known++;
    expect(parsePhone(typed).value).toBe(reference.number);
  });
  expect(known).toBeGreaterThan(50);
});

test('whatever is accepted is accepted again as shown', () => {
  forAll(fc.oneof(anyText, fc.stringMatching(/^(\+|0|60|1300)?\d{6,11}( ext \d{1,4})?$/)), (text) => {
    const parsed = parseOfficePhone(text);
    expect(parseOfficePhone(parsed.ok ? formatPhone(parsed.value) : text)).toEqual(parsed);
  });
});
