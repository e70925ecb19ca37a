import sharp from 'sharp';
import { extractImages, extractText, getDocumentProxy } from 'unpdf';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { caseWith } from '../../testing/case-with';
import { bytesOf, canvas, named } from '../../testing/files';
import { type Firm, openFirm } from '../../testing/firm';
import { countCells, differences, isRed, readers, shapeOf } from '../../testing/looks';
import * as kinds from '../../testing/pdf-kinds';

/** The profile and the list. */
const FRONT_PAGES = 2;

let firm: Firm;

beforeAll(async () => {
  firm = await openFirm({ shared: true });
});

afterAll(() => firm.portal.close());

async function packOf(file, { type = 'pay_slip', bank, turn } = {}) {
  const { agent, params, ids } = await caseWith(firm, { [type]: [file] });
  const files = ids[file.name];
  if (turn) await agent.call('PATCH /loans/{id}/page-turn', { params, body: { file: files, ...turn } });
  return (await agent.call('GET /loans/{id}/bank-pack', { params, query: { files, bank } })).content;
}

const textsOf = async (pack) =>
  (await extractText(new Uint8Array(pack))).text.slice(FRONT_PAGES).map((text) => text.replace(/\s+/g, ' ').trim());

const imageOn = async (pack, page) =>
  (await extractImages(await getDocumentProxy(new Uint8Array(pack)), FRONT_PAGES + page))[0];

test.each([
  ['a statement', () => kinds.statement(2), ['Statement page 1', 'Statement page 2']],
  ['a filled form', kinds.filledForm, ['Net pay RM 4,321.00']],
  ['a form with a ticked box', kinds.formWithKids, ['Declaration Halimah']],
  ['a hidden layer', kinds.hiddenLayer, ['January', '', 'March']],
  ['a stamp', kinds.cardAsStamp, ['Salinan KAD CONTOH']],
  ['a stamp that is not for viewing', kinds.unseenStamp, ['Salary slip']],
  ['a page that inherits its size', kinds.inheritedBoxes, ['Letter RECEIVED']],
  ['a link and a script', kinds.withActions, ['Linked', '']],
])('%s looks in the pack as it did, and keeps the text that it can', async (_, make, texts) => {
  const file = await make();
  const [original, pack] = [await bytesOf(file), await packOf(file)];
  const letters = (text) => text.replaceAll(' ', '');
  expect((await textsOf(pack)).map(letters)).toEqual(texts.map(letters));
  for (const [reader, draw] of Object.entries(readers)) {
    for (let page = 1; page <= texts.length; page++) {
      const [before, after] = [await draw(original, page), await draw(pack, FRONT_PAGES + page)];
      expect([await shapeOf(after), await differences(before, after)], `${reader}, page ${page}`).toEqual([
        await shapeOf(before),
        0,
      ]);
    }
  }
  expect(pack.toString('latin1')).not.toMatch(/\/(Annot|JavaScript|URI|OCG)\b/);
});

test('the comparison notices a single figure', async () => {
  const [one, other] = [await bytesOf(await kinds.filledForm()), await bytesOf(await kinds.filledForm(''))];
  for (const draw of Object.values(readers)) {
    expect(await differences(await draw(one, 1), await draw(other, 1))).toBeGreaterThan(0);
  }
});

test('the mark lies across a card that is a stamp, in the very pixels, and nothing unmarked is left in the file', async () => {
  const pack = await packOf(await kinds.cardAsStamp(), { type: 'id_card', bank: 'Koperasi Tentera 合作社' });
  expect(await textsOf(pack)).toEqual(['for loan application to Koperasi Tentera 合作社 only']);
  const { data, width, height, channels } = await imageOn(pack, 1);
  const burnt = await sharp(data, { raw: { width, height, channels } }).png().toBuffer();
  for (const page of [burnt, ...(await Promise.all(Object.values(readers).map((draw) => draw(pack, 3))))]) {
    const size = await sharp(page).metadata();
    const [left, top, width, height] = [0.1 * size.width, 0.2 * size.height, 0.7 * size.width, 0.3 * size.height].map(
      Math.round,
    );
    const card = { left, top, width, height };
    expect(await countCells(page, isRed, card)).toBeGreaterThan(20);
    expect(await countCells(page, ([red, , blue]) => blue > red + 40, card)).toBeGreaterThan(2000);
  }
});

test('a long screenshot is split over pages at its full width, and no row of it is lost', async () => {
  // Each row has its number in its colour: red counts the hundreds.
  const rows = Buffer.from(Array.from({ length: 12_000 }, (_, row) => [2 * Math.floor(row / 100), 128, 128]).flat());
  const strip = sharp(rows, { raw: { width: 1, height: 12_000, channels: 3 } }).resize(1080, 12_000, { fit: 'fill' });
  const pack = await packOf(named('long.png', await strip.png().toBuffer()));
  const pages = await Promise.all((await textsOf(pack)).map((_, index) => imageOn(pack, index + 1)));
  expect(pages.map(({ width }) => width)).toEqual(Array(8).fill(1080));
  expect((await textsOf(pack))[1]).toMatch(/^Part 2 of 8 of one long picture. The parts overlap/);
  let reached = 0;
  for (const { data, channels } of pages) {
    expect(data[0]).toBeLessThanOrEqual(reached + 2);
    reached = data.at(-channels);
  }
  expect(reached).toBeGreaterThanOrEqual(236);
  const printed = await countCells(await readers.Poppler(pack, 3), ([, green]) => green < 200);
  expect(printed / 3600).toBeGreaterThan(0.7);
});

test('a page that staff have turned is turned in the pack, and the others are not', async () => {
  const file = await kinds.statement(2);
  const [original, pack] = [await bytesOf(file), await packOf(file, { turn: { page: 2, to: 90 } })];
  for (const draw of Object.values(readers)) {
    const turned = await sharp(await draw(original, 2))
      .rotate(90)
      .toBuffer();
    expect(await differences(await draw(pack, 4), turned)).toBe(0);
    expect(await differences(await draw(pack, 3), await draw(original, 1))).toBe(0);
  }
});

test.each([
  [0, 200, 400],
  [90, 400, 200],
  [180, 200, 400],
])(
  'a photo that its camera tagged as sideways and staff turned by %i degrees is upright',
  async (to, width, height) => {
    const corner = {
      input: await canvas({ width: 100, height: 50, background: 'red' }).png().toBuffer(),
      top: 0,
      left: 0,
    };
    const stored = await canvas({ width: 400, height: 200 })
      .composite([corner])
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    const { data, ...packed } = await imageOn(await packOf(named('slip.jpg', stored), { turn: { page: 1, to } }), 1);
    expect(packed).toMatchObject({ width, height });
    const expected = await sharp(await sharp(stored).autoOrient().toBuffer())
      .rotate(to)
      .toBuffer();
    expect(await differences(await sharp(data, { raw: packed }).png().toBuffer(), expected)).toBe(0);
  },
);
