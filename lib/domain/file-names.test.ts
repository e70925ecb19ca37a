import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctFileNames, kindOfFileName, safeFileName } from './file-names';
import { anyText, forAll } from './testing/property';

test('repeats get a number, whatever their case', () => {
  expect(distinctFileNames(['image.jpg', 'image.jpg', 'IMAGE.JPG', 'image (2).jpg'])).toEqual([
    'image.jpg',
    'image (2).jpg',
    'IMAGE (3).JPG',
    'image (2) (2).jpg',
  ]);
});

test.each([
  ['Devi A/P Raman.pdf', 'Devi A_P Raman.pdf'],
  ['陈美玲.jpg', '陈美玲.jpg'],
  ['கவிதா.png', 'கவிதா.png'],
  ['../../ic.jpg', '_.._ic.jpg'],
  ['.jpg', 'file.jpg'],
])('%s is saved as %s', (name, safe) => {
  expect(safeFileName(name)).toBe(safe);
});

test('no name can leave its folder, break a header or outgrow a file system', () => {
  forAll(fc.oneof(anyText, fc.string({ unit: 'grapheme', minLength: 100 })), (name) => {
    const safe = safeFileName(name);
    expect(safe).toMatch(/^[^./\\\r\n"][^/\\\r\n"]*$/);
    expect(Buffer.byteLength(safe)).toBeLessThanOrEqual(255);
  });
});

test('an extension counts in capitals too', () => {
  expect(kindOfFileName('SCAN.PDF')).toBe('pdf');
});
