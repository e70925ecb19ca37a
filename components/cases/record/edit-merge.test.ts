import { expect, test } from 'vitest';
import { touchedNames, withChanges } from '@/components/forms/entries';
import { complaintsAbout } from '@/components/forms/rules';
import { perField } from '@/lib/domain/application/fields';
import { editBody, editRules, entriesOf } from './edit-entries';
import { describeChanges, filesDiffer, mergeFiles, savablePart } from './edit-merge';

const TODAY = '2026-03-02';

const [front, back, mine, theirs] = ['front', 'back', 'mine', 'theirs'].map((name) => ({
  url: `/api/documents/${name}`,
  name: `${name}.jpg`,
  type: 'id_card',
}));

const base = {
  ...perField(() => null),
  version: 1,
  status: 'new',
  assignee_id: 7,
  assignee_name: 'Farid',
  customer_id_card_no: 'not an IC',
  customer_phone: '+60123456789',
  mother_name: 'Salmah',
  employment_position: 'Clerk',
  approved_loan_amount: '0.00',
  fee_collected: '0.00',
  files: [front, back],
};

/** An edit that began at `base`, as it stands over `latest`. */
function edit(changes, latest = base) {
  const entries = { ...entriesOf(latest), ...withChanges(entriesOf(base), {}, changes) };
  const touched = touchedNames(entriesOf(latest), entries);
  const complaints = complaintsAbout(entries, editRules(touched, TODAY));
  return { complaints, body: editBody(latest, entries, { names: touched, files: latest.files }, TODAY) };
}

test("after a conflict one's own changes win, and a colleague's others are kept", () => {
  const latest = {
    ...base,
    version: 2,
    employment_position: 'Manager',
    mother_name: 'Salma',
    fee_collected: '2500.00',
  };
  const { body } = edit({ employment_position: 'Director', approved_loan_amount: '7,000.5' }, latest);
  expect(body).toEqual({ version: 2, employment_position: 'Director', approved_loan_amount: '7000.50' });
});

test('only what was changed is checked and sent', () => {
  const { complaints, body } = edit({ customer_phone: '019 111 2222' });
  expect(complaints).toEqual({});
  expect(body).toEqual({ customer_phone: '+60191112222', version: 1 });
  expect(edit({ customer_phone: '1', fee_collected: '7,50', approved_loan_amount: '' }).complaints).toEqual({
    customer_phone: { code: 'phone' },
    fee_collected: { code: 'money' },
  });
});

test.each([
  ['both add one', [front, back, theirs], [front, back, mine], [front, back, theirs, mine]],
  ['each removes one', [front], [back], []],
  ['they remove what one left alone', [front], [front, back, mine], [front, mine]],
  ['one removes while they add', [front, back, theirs], [front], [front, theirs]],
  ["one's own save arrived, but not its answer", [front, back, mine], [front, back, mine], [front, back, mine]],
])('files merge when %s', (_what, latest, own, merged) => {
  expect(mergeFiles(base.files, latest, own)).toEqual(merged);
});

test('files differ by what they are, not by their order', () => {
  expect(filesDiffer([front, back], [back, front])).toBe(false);
  expect(filesDiffer([front, back], [front, mine])).toBe(true);
  expect(filesDiffer([front], [front, back])).toBe(true);
});

test("a colleague's changes are told a line each, as the screen words them", () => {
  const latest = {
    ...base,
    status: 'submitted',
    assignee_id: null,
    assignee_name: null,
    customer_phone: '+60191112222',
    mother_name: null,
    employment_type: 'under_probation',
    fee_collected: '2500.00',
    files: [front, theirs],
  };
  expect(describeChanges(base, base)).toEqual([]);
  expect(describeChanges(base, latest)).toEqual([
    'Status is now Submit To HQ',
    'Assignee is now nobody',
    'Phone number is now 019-111 2222',
    "Mother's name is now empty",
    'Employment type is now Under Probation',
    'Fee collected is now RM 2,500.00',
    'ID Card: theirs.jpg was added',
    'ID Card: back.jpg was removed',
  ]);
});

test('of the files, only the types that changed are sent', () => {
  const files = [front, back, { ...mine, type: 'pay_slip' }];
  expect(editBody(base, entriesOf(base), { names: [], files }, TODAY)).toEqual({ pay_slip: [mine.url], version: 1 });
});

const ALL = { edit: true, edit_identity: true, edit_money: true, add_documents: true, remove_documents: true };
const NAMES = ['mother_name', 'bank_name', 'fee_collected'];

test.each([
  ['nothing has changed', { rights: ALL }, NAMES, [front, mine], true],
  ['a colleague added a file', { rights: ALL, files: [front, back, theirs] }, NAMES, [front, theirs, mine], true],
  ['a colleague changed the same field', { rights: ALL, mother_name: 'Salma' }, NAMES.slice(1), [front, mine], false],
  ["one's own save arrived, but not its answer", { rights: ALL, mother_name: 'Mine' }, NAMES, [front, mine], true],
  [
    'the case has left New',
    { rights: { edit: true, add_documents: true } },
    ['mother_name'],
    [front, back, mine],
    false,
  ],
  ['the case is with HQ', { rights: { add_documents: true } }, [], [front, back, mine], false],
  ['the case is closed', { rights: {} }, [], [front, back], false],
])('what can still be saved when %s', (_what, changes, names, files, isWhole) => {
  expect(
    savablePart(
      base,
      { ...base, ...changes },
      { ...entriesOf(base), mother_name: 'Mine' },
      { names: NAMES, files: [front, mine] },
    ),
  ).toEqual({ names, files, isWhole });
});
