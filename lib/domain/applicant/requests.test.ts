import { expect, test } from 'vitest';
import { requestMessage } from './messages';
import { needBeside, withoutIc } from './requests';

const bothSides = [
  { text: 'Blurred', file_name: 'front.jpg' },
  { text: 'Blurred', file_name: 'back.jpg' },
];
const [waiting, answered, half] = [
  { received: 0, expected: 1 },
  { received: 1, expected: 1 },
  { received: 1, expected: 2 },
];

test.each([
  ['documents', [], 'documents'],
  ['documents', [answered], 'checking'],
  ['documents', [answered, waiting], undefined],
  ['nothing', [half], undefined],
  ['nothing', [answered], 'nothing'],
  ['agreement', [waiting], 'agreement'],
])('a status that needs %s, with the requests %j, says %s', (need, requests, said) => {
  expect(needBeside(requests, need)).toBe(said);
});

test.each([
  ['KWSP_900101145678.pdf', '900101145678', 'KWSP_….pdf'],
  ['900101-14-5678 depan.jpg', '900101145678', '… depan.jpg'],
  ['scan 202610121030.pdf', '900101145678', 'scan 202610121030.pdf'],
  ['page 1.jpg', null, 'page 1.jpg'],
])('%s of %s is shown as %s', (name, ic, shown) => {
  expect(withoutIc(name, ic)).toBe(shown);
});

test('a message names each turned-down file, and gives a shared note once', () => {
  const asked = { again: false, notes: [{ text: 'All pages', file_name: null }] };
  const wanted = [
    { type: 'id_card', again: true, notes: bothSides },
    { type: 'pay_slip', ...asked },
    { type: 'epf', ...asked },
  ];
  expect(requestMessage({ id: 7, url: '', language: 'en' }, wanted).text).toContain(
    '• ID Card (please send it again)\nfront.jpg: Blurred\nback.jpg: Blurred\n• Pay Slip\n• EPF document\nAll pages\n',
  );
});
