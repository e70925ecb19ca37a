import { join } from 'node:path';
import fc from 'fast-check';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { forAll } from '@/lib/domain/testing/property';
import { openFonts } from './fonts';
import { lettersOf } from './letters';
import { breakLines, widthOf } from './lines';
import { makePdf } from './typesetter';

const FONTS_DIR = join(import.meta.dirname, '../../../../dist/fonts');
const fonts = openFonts(FONTS_DIR);

const inEms = (text, { face }) => face.layout(text).advanceWidth / face.unitsPerEm;
const linesOf = (text, ems = 100) => breakLines(lettersOf(text, fonts), ems, inEms);
const glyphsOf = (runs) => runs.flatMap(({ text, font }) => font.face.layout(text).glyphs);
const glyphIds = (text) => glyphsOf(linesOf(text)[0]).map(({ id }) => id);

/** The characters of each line, as they stand on the paper from left to right. */
const onPaper = (text, ems) =>
  linesOf(text, ems).map((runs) => String.fromCodePoint(...glyphsOf(runs).flatMap(({ codePoints }) => codePoints)));

const backwards = (text) => [...text].reverse().join('');
const [siti, aminah] = ['سيتي', 'امينه'];

test.each([
  [`${siti} ${aminah}`, `${backwards(aminah)} ${backwards(siti)}`],
  [`Puan ${siti} ${aminah} Ali`, `Puan ${backwards(aminah)} ${backwards(siti)} Ali`],
  [`${siti} 43000 ${aminah}`, `${backwards(aminah)} 43000 ${backwards(siti)}`],
  [`${siti}١٢٣`, `١٢٣${backwards(siti)}`],
  [`${siti} (Blok A)`, `(Blok A) ${backwards(siti)}`],
  [`${siti} (${aminah})`, `(${backwards(aminah)}) ${backwards(siti)}`],
  ['\u202eRM 123\v45', 'RM 123 45'],
])('mixed text %# is drawn in its order', (text, expected) => {
  expect(onPaper(text)).toEqual([expected]);
});

test('a Jawi text that wraps begins on its first line', () => {
  expect(onPaper(`${siti} ${aminah}`, 3)).toEqual([backwards(siti), backwards(aminah)]);
});

test.each([...'چڠڤݢڬڽ'])('the Jawi letter %s has its four joined shapes', (letter) => {
  expect(new Set([...glyphIds(letter), ...glyphIds(letter.repeat(3))]).size).toBe(4);
});

test('a non-joiner keeps two Jawi letters apart', () => {
  expect(glyphIds('ڤ\u200cڠ')).toEqual(expect.arrayContaining([...glyphIds('ڤ'), ...glyphIds('ڠ')]));
});

test.each([
  ['ਸਿ', 'ਿਸ'],
  ['Aकि', 'Aिक'],
])('the vowel of %s stands before its consonant', (text, expected) => {
  expect(onPaper(text)).toEqual([expected]);
});

test('any text is drawn within its width, and never as the box of a missing glyph', () => {
  const inRange = ([min, max]) => fc.integer({ min, max }).map((code) => String.fromCodePoint(code));
  const blocks = [0, 0x300, 0x600, 0x680, 0x900, 0xa00, 0xb80, 0xe00, 0x2000, 0x3000, 0x4e00, 0xfe00, 0x1f600];
  const unit = fc.oneof(...blocks.map((start) => inRange([start, start + 0x7f])));
  forAll(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
    for (const runs of linesOf(text, 8)) {
      expect(widthOf(runs)).toBeLessThanOrEqual(8);
      expect(glyphsOf(runs).map(({ id }) => id)).not.toContain(0);
    }
  });
});

async function printWithWarning(text) {
  let undrawable = [];
  const pdf = await makePdf(FONTS_DIR, '', (typesetter) => {
    undrawable = typesetter.undrawable(text);
    const y = typesetter.set(text, { width: 500, size: 10, bold: true }).draw(0, 0);
    typesetter.setWarning([text], 500).draw(0, y);
  });
  return { undrawable, printed: (await extractText(new Uint8Array(pdf), { mergePages: true })).text };
}

test.each([`${siti} ${aminah}`, 'สมชาย', 'ਹਰਜੀਤ ਕੌਰ', 'Nguyễn ★ 陈'])('%s needs no warning', async (name) => {
  expect(await printWithWarning(`${name}\ufe0f`)).toEqual({ undrawable: [], printed: name });
});

test('what no font has is marked, and named once in the warning', async () => {
  const { undrawable, printed } = await printWithWarning('𠮷田 𠮷 👍🏽');
  expect(undrawable).toEqual(['𠮷', '👍🏽']);
  expect(printed).toMatch(/^\ufffd田 \ufffd \ufffd\s.*cannot be printed here \(U\+20BB7, U\+1F44D U\+1F3FD\)/);
  expect((await printWithWarning('가나다라마바사아자차')).printed).toContain('and 2 more');
});
