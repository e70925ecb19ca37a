import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openFiles } from '../../platform/storage';
import { caseWith } from '../../testing/case-with';
import { bytesOf, canvas, docx, hugeInterlaced, named, pdf } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { withoutWaiting } from '../../testing/impatience';
import { countCells, differences, isInk, isRed, readers, shapeOf } from '../../testing/looks';
import * as kinds from '../../testing/pdf-kinds';
import { HOUR } from '../../testing/portal';

async function caseOf(...files) {
  const opened = await caseWith(await openFirm(), { pay_slip: files });
  const view = (name, query, user = opened.agent) => user.open(opened.ids[name], { size: 'screen', ...query });
  const image = async (...request) => (await view(...request)).answer.content;
  const turn = (name, body, user = opened.agent) =>
    user.attempt('PATCH /loans/{id}/page-turn', { params: opened.params, body: { file: opened.ids[name], ...body } });
  const kept = async () => (await opened.portal.fileIds()).filter((id) => id.includes('-'));
  return { ...opened, view, image, turn, kept };
}

test('staff read a PDF page by page, in three sizes', async () => {
  const file = await kinds.hiddenLayer();
  const { view, image } = await caseOf(file, docx());
  const { headers, answer } = await view('layer.pdf', { page: 2 });
  expect([headers.get('content-type'), headers.get('x-page-count')]).toEqual(['image/jpeg', '3']);
  expect(await differences(answer.content, await readers.Poppler(await bytesOf(file), 2))).toBe(0);
  expect(await countCells(answer.content, isRed)).toBe(0);

  const widthOf = async (size) => (await sharp(await image('layer.pdf', { size })).metadata()).width;
  expect([await widthOf('thumb'), await widthOf('screen'), await widthOf('zoom')]).toEqual([336, 1159, 1861]);
  expect(await view('layer.pdf', { page: 4 })).toMatchObject({
    status: 404,
    answer: { message: 'This document has only 3 pages' },
  });
  expect((await view('letter.docx')).status).toBe(422);
});

test('a filled field shows, and so does Chinese whose font the file does not hold', async () => {
  const form = await kinds.filledForm();
  const { image } = await caseOf(form, kinds.withoutItsFont());
  expect(await differences(await image('filled.pdf'), await readers.Poppler(await bytesOf(form), 1))).toBe(0);
  expect(await countCells(await image('chinese.pdf'), isInk)).toBeGreaterThan(60);
});

test("a long screenshot's thumbnail is its top", async () => {
  const top = {
    input: await canvas({ width: 1080, height: 2400, background: 'red' }).png().toBuffer(),
    gravity: 'north',
  };
  const long = await canvas({ width: 1080, height: 12_000 }).composite([top]).png().toBuffer();
  const thumbnail = await (await caseOf(named('long.png', long))).image('long.png', { size: 'thumb' });
  expect([await shapeOf(thumbnail), await countCells(thumbnail, isRed)]).toEqual([0.5, 3600]);
});

test('a page is drawn once, and again only if its bytes are gone or damaged', async () => {
  const { portal, view, image, kept, ids } = await caseOf(kinds.statement(2));
  const [first] = await Promise.all([image('statement.pdf'), image('statement.pdf')]);
  expect(await kept()).toHaveLength(1);
  const files = await openFiles(portal.settings);
  const stored = `${ids['statement.pdf']}.enc`;
  const original = await files.read(stored);

  await files.delete(stored);
  const again = await view('statement.pdf');
  expect([again.answer.content.equals(first), again.headers.get('x-page-count')]).toEqual([true, '2']);

  await files.put(stored, original);
  const preview = `${(await kept())[0]}.enc`;
  for (const spoil of [() => files.delete(preview), () => files.put(preview, Buffer.from('rot'))]) {
    await spoil();
    expect([(await image('statement.pdf')).equals(first), (await kept()).length]).toEqual([true, 1]);
  }
});

test("kept pages have the document's rights and trail, and go when it goes", async () => {
  const { portal, master, stranger, applicant, params, view, kept } = await caseOf(kinds.statement(2));
  for (const page of [1, 2]) await view('statement.pdf', { page }, master);
  await view('image.jpg', { size: 'thumb' });
  for (const user of [stranger, applicant]) expect((await view('statement.pdf', {}, user)).status).toBe(404);
  await view('statement.pdf');
  const viewed = await portal.sql("select user_id from access_trail where action = 'document_viewed'");
  expect(viewed).toHaveLength(2);

  await master.edit(params.id, { pay_slip: [] });
  expect((await view('statement.pdf')).status).toBe(404);
  await portal.runFor(HOUR);
  expect([(await kept()).length, (await portal.sql('select id from previews')).length]).toEqual([1, 1]);
});

test('a locked PDF opens for its password, and neither that nor a page is kept', async () => {
  const { portal, agent, ids, view, kept } = await caseOf(pdf('locked.pdf', { userPassword: 'Rahsia-77' }));
  const open = (password) =>
    agent.attempt('POST /documents/{id}/page', { params: { id: ids['locked.pdf'] }, body: { password } });
  expect((await open('Rahsia-78')).answer.errors).toEqual({ password: ['This password does not open the file'] });
  await open('Rahsia-77');
  const { answer, headers } = await open('Rahsia-77');
  expect([await countCells(answer.content, isInk), headers.get('x-page-count')]).toEqual([
    expect.toSatisfy((cells) => cells > 0),
    '1',
  ]);

  expect((await view('locked.pdf')).answer.problem).toBe('locked');
  const trail = await portal.sql('select * from access_trail');
  expect(trail.filter(({ action }) => action === 'document_viewed')).toHaveLength(1);
  expect(JSON.stringify([portal.logs, trail, await portal.sql('select * from write_keys')])).not.toContain('Rahsia');
  expect([await kept(), await portal.sql('select id from previews')]).toEqual([[], []]);
});

test('a turn holds for everyone and for that page alone, and leaves the file as it was sent', async () => {
  const file = await kinds.statement(2);
  const { agent, manager, params, ids, image, turn } = await caseOf(file);
  const upright = await image('statement.pdf', { page: 2 });
  await turn('statement.pdf', { page: 2, from: 0, to: 90 });
  expect(
    await differences(await image('statement.pdf', { page: 2 }, manager), await sharp(upright).rotate(90).toBuffer()),
  ).toBe(0);
  expect(await shapeOf(await image('statement.pdf'))).toBe(0.71);
  expect((await image('statement.pdf', { page: 2, turn: 0 })).equals(upright)).toBe(true);
  expect((await agent.open(ids['statement.pdf'])).answer.content.equals(await bytesOf(file))).toBe(true);

  // A colleague who saw it sideways too, and turned it the same way or another.
  expect((await turn('statement.pdf', { page: 2, from: 0, to: 90 }, manager)).status).toBe(200);
  expect((await turn('statement.pdf', { page: 2, from: 0, to: 270 }, manager)).status).toBe(409);
  expect((await manager.read(params.id)).files.at(-1).turns).toEqual({ 2: 90 });

  await turn('image.jpg', { page: 1, to: 270 });
  expect(await shapeOf(await image('image.jpg', { size: 'thumb' }))).toBe(0.63);
  expect((await turn('image.jpg', { page: 2, to: 90 })).status).toBe(422);
});

test('a PDF that hangs, exhausts or defeats the renderer costs only its own preview', async () => {
  const broken = named('broken.pdf', '%PDF-1.7\nnothing here\n%%EOF');
  const { agent, ids, view } = await caseOf(kinds.endless(), kinds.boundless(), broken, kinds.statement(1));
  const hung = await withoutWaiting(20_000, () => view('endless.pdf'));
  expect([hung.status, hung.answer.message]).toEqual([504, 'This file took too long to read. Please try again.']);
  expect((await view('boundless.pdf')).answer.problem).toBe('too_large');
  expect((await view('broken.pdf')).answer.problem).toBe('damaged');
  expect([(await view('statement.pdf')).status, (await agent.open(ids['endless.pdf'])).status]).toEqual([200, 200]);
});

test('an image that would take too much memory is accepted and has no preview, unlike one as large that streams', async () => {
  const plain = named('plain.png', await canvas({ width: 7000, height: 6000 }).png({ compressionLevel: 1 }).toBuffer());
  const wide = named('wide.png', await canvas({ width: 100_000, height: 400 }).png({ compressionLevel: 1 }).toBuffer());
  const { agent, ids, view } = await caseOf(hugeInterlaced(), wide, plain);
  for (const name of ['huge.png', 'wide.png']) {
    expect((await view(name, { size: 'thumb' })).answer.problem).toBe('too_large');
    expect((await agent.open(ids[name])).status).toBe(200);
  }
  expect((await view('plain.png', { size: 'thumb' })).status).toBe(200);
});
