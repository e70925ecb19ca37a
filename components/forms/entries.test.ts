import { expect, test } from 'vitest';
import { touchedNames, unseenInput, withChanges, withChoicesHeld } from './entries';

const initial = { name: 'Siti', phone: '012', note: '' };

test("what was typed stays on top of a colleague's change, and the rest follows it", () => {
  const typed = withChanges(initial, {}, { name: 'Aminah' });
  const latest = { name: 'Sitti', phone: '019', note: '' };
  const entries = { ...latest, ...typed };
  expect(entries).toEqual({ name: 'Aminah', phone: '019', note: '' });
  expect(touchedNames(latest, entries)).toEqual(['name']);
});

test('an entry that is put back is untouched again, and one that is emptied is not', () => {
  const typed = withChanges(initial, { name: 'Aminah', note: 'Call' }, { name: 'Siti', phone: '' });
  expect(typed).toEqual({ note: 'Call', phone: '' });
  expect(touchedNames(initial, { ...initial, ...typed })).toEqual(['phone', 'note']);
});

test("a colleague's choice that would hide the typing leaves that choice and its fields as they were", () => {
  const approved = { outcome: 'approved', amount: '50,000.00', months: '60', reference: '' };
  const rejected = { outcome: 'rejected', amount: '', months: '', reference: 'R-1' };
  const held = (typed, now) => withChoicesHeld(typed, { outcome: ['amount', 'months'] }, approved, now);
  expect(held({ months: '84' }, rejected)).toEqual({ outcome: 'approved', amount: '50,000.00', months: '84' });
  expect(held({ months: '84' }, { ...approved, amount: '55,000.00' })).toEqual({ months: '84' });
  expect(held({ reference: 'R-2' }, rejected)).toEqual({ reference: 'R-2' });
  expect(held({ outcome: 'rejected', months: '84' }, rejected)).toEqual({ outcome: 'rejected', months: '84' });
});

const formOf = (...elements) => ({ elements: elements.map((element) => ({ dataset: {}, ...element })) });

test('input that no event told of is found in the controls', () => {
  const form = formOf(
    { name: 'name', type: 'text', value: 'Siti' },
    { name: 'phone', type: 'tel', value: '' },
    { name: 'password', type: 'password', value: '  ' },
    { name: 'consent', type: 'checkbox', value: 'on', checked: true },
    { name: 'offers', type: 'checkbox', value: 'on', checked: false },
  );
  const entries = { ...initial, password: '', consent: '', offers: '' };
  expect(unseenInput(form, entries)).toEqual({ phone: '', password: '  ', consent: 'on' });
});

test('what a control only displays is no input', () => {
  const form = formOf(
    { name: 'nationality', type: 'text', value: 'Warganegara Malaysia', readOnly: true },
    { name: 'joined', type: 'button', value: '' },
    { name: 'address', type: 'textarea', value: '1 Jalan Satu\nIpoh' },
    { name: 'file', type: 'radio', value: 'not-chosen', checked: false },
    { name: 'fee', type: 'text', value: '1500.00', dataset: { reformatted: 'true' } },
    { name: 'constructor', type: 'text', value: 'of another form' },
  );
  const entries = {
    nationality: 'Malaysian',
    joined: '2021-03-15',
    address: '1 Jalan Satu\r\nIpoh',
    file: '',
    fee: '1,500.00',
  };
  expect(unseenInput(form, entries)).toEqual({});
  expect(unseenInput(null, entries)).toEqual({});
});
