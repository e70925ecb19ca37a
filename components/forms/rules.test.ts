import { expect, test } from 'vitest';
import { parseEmail } from '@/lib/domain/email';
import { amount } from '@/lib/domain/entries';
import { complaintsAbout, newPassword, refused, required, requiredPassword, sameAs } from './rules';

const complaintAbout = (entry, rule) => complaintsAbout({ entry }, { entry: rule }).entry;

test.each([
  ['', 'Email required'],
  [' \n\u0000', 'Email required'],
  ['siti@', { code: 'email' }],
  [' Siti@Example.com ', undefined],
])('a required email of %j gives %j', (entry, complaint) => {
  expect(complaintAbout(entry, required('Email required', parseEmail))).toEqual(complaint);
});

test("a rule of the backend's fits as it is, and gets the text as clean as it does there", () => {
  expect(complaintsAbout({ amount: ' 2,500.00\u0000' }, { amount })).toEqual({});
  expect(complaintsAbout({ amount: '2,50' }, { amount })).toEqual({
    amount: 'Please enter an amount like 7,000.50',
  });
});

test('spaces are part of a password', () => {
  const retyped = requiredPassword('Required', sameAs('kopi ais ', 'No match'));
  expect(complaintAbout('', newPassword('Required'))).toBe('Required');
  expect(complaintAbout(' ', newPassword('Required'))).toEqual({ code: 'password_too_short' });
  expect(complaintAbout('  kopi  ', newPassword('Required'))).toBeUndefined();
  expect(complaintAbout('kopi ais', retyped)).toBe('No match');
  expect(complaintAbout('kopi ais ', retyped)).toBeUndefined();
});

test('a rule that does not apply is passed over, and one without an entry is still asked', () => {
  const rules = { code: false, id_card: refused({ code: 'id_card_required' }) };
  expect(complaintsAbout({ code: '', note: '' }, rules)).toEqual({ id_card: { code: 'id_card_required' } });
});

test('only the names that are asked about are checked', () => {
  const rules = { name: required('Name required'), email: required('Email required') };
  expect(complaintsAbout({ name: '', email: '' }, rules, ['email', 'gone'])).toEqual({ email: 'Email required' });
});
