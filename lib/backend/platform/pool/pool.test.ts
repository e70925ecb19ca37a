import { setImmediate as nextRound } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bytesOf, pdf, photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { stillWanted } from '../database/read-aside';
import { withPdfium } from '../pdf/with-pdfium';
import { openStorage } from '../storage';
import { inThread } from './threads';
import { inTurn } from './turns';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

/** Takes a turn of each kind, and gives the functions that end them. */
async function occupy(...kinds) {
  const ends = await Promise.all(
    kinds.map((kind) => new Promise((begun) => inTurn(kind, {}, () => new Promise(begun)))),
  );
  for (const end of ends) onTestFinished(end);
  return ends;
}

test('an applicant goes before staff who have waited longer', async () => {
  const [end] = await occupy('image', 'image');
  const order = [];
  const ask = (name, asker) => inTurn('image', asker, async () => order.push(name));
  const all = [ask('staff 1', {}), ask('staff 2', {}), ask('applicant', { isApplicant: true })];
  end();
  await Promise.all(all);
  expect(order).toEqual(['applicant', 'staff 1', 'staff 2']);
});

test('the pool runs four pieces of work at most, and long work leaves a place for which an applicant is first', async () => {
  const [endImage] = await occupy('image', 'pdf', 'workbook', 'database');
  const order = [];
  const thumbnails = Array.from({ length: 22 }, () => inTurn('image', {}, async () => order.push('thumbnail')));
  const upload = inTurn('upload', { isApplicant: true }, async () => order.push('upload'));
  await nextRound();
  expect(order).toEqual([]);
  endImage();
  await Promise.all([upload, ...thumbnails]);
  expect(order.indexOf('upload')).toBe(0);
});

test('work that has begun keeps its place until it ends, even once its asker has gone', async () => {
  const leaving = new AbortController();
  const end = await new Promise((begun) => inTurn('pdf', leaving, () => new Promise(begun)));
  const next = vi.fn(async () => {});
  const waiting = inTurn('pdf', {}, next);
  leaving.abort();
  await nextRound();
  expect(next).not.toHaveBeenCalled();
  end();
  await waiting;
});

test('a call whose caller has gone is dropped from the wait, whatever its kind', async () => {
  const { master, apply } = await openFirm();
  const id = await apply();
  const [url] = (await master.read(id)).id_card;
  const paths = [
    '/reports',
    `${url.replace('/api', '')}?size=thumb`,
    `/loan/${id}/pdf`,
    `/loans/${id}/bank-pack`,
    '/loans/toExcel',
    '/payments/toExcel',
  ];
  await occupy('image', 'pdf', 'workbook', 'database');
  for (const path of paths) {
    const leaving = new AbortController();
    const listening = vi.spyOn(AbortSignal.prototype, 'addEventListener');
    const answer = master.send('GET', path, { signal: leaving.signal });
    const atStart = listening.mock.calls.length;
    await eventually(() => expect(listening.mock.calls.length).toBeGreaterThan(atStart));
    listening.mockRestore();
    leaving.abort();
    expect((await (await answer).json()).message, path).toBe('The request was called off');
  }
});

test("an applicant's file that has arrived is kept, even if they close the page", async () => {
  const { applicant } = await openFirm();
  const body = new FormData();
  body.set('file', await photo());
  const answer = await applicant.send('POST', '/loans/upload-document?ref=SitiAminah', {
    body,
    signal: AbortSignal.abort(),
  });
  expect(answer.status).toBe(200);
});

test('a query that would never end stops when its asker goes, and the next one runs', async () => {
  const { portal } = await openFirm();
  const storage = await openStorage(portal.settings);
  onTestFinished(() => storage.db.destroy());
  const compiled = (query) => ({ compile: () => query.compile(storage.db) });
  const short = compiled(sql`select 1 as one`);
  const endless = compiled(sql`with recursive numbers (id) as (select 1 union all select id + 1 from numbers)
    select count(*) from numbers where ${stillWanted(storage, 'numbers.id')}`);
  await storage.readAside({}, short);

  // Sooner or later than the query begins, the outcome must be the same.
  const asker = { signal: AbortSignal.timeout(300) };
  await expect(storage.readAside(asker, endless)).rejects.toThrow('The request was called off');
  expect(await storage.readAside({}, short)).toEqual([[{ one: 1 }]]);
});

test('a thread that runs out of time is ended, and another takes the next work', async () => {
  // It waits for pieces that never come.
  await expect(inThread('workbook', null, { milliseconds: 200 })).rejects.toThrow('aborted');
  expect(await withPdfium('pdf-lock', await bytesOf(await pdf()), { asker: {} })).toBe(1);
});

test('exports are written one at a time, and past twenty that wait the next is refused at once', async () => {
  const { master, apply } = await openFirm();
  await apply();
  const [end] = await occupy('workbook');
  const begun = [];
  const exports = Array.from({ length: 21 }, (_, index) =>
    master
      .send('GET', index % 2 ? '/loans/toExcel' : '/payments/toExcel')
      .then((answer) => begun.push(answer) && answer),
  );
  const refused = await Promise.race(exports);
  expect([refused.status, refused.headers.get('retry-after'), begun.length]).toEqual([429, '60', 1]);
  expect((await refused.json()).message).toContain('20 such requests are already waiting');

  end();
  const files = await Promise.all(
    exports.map(async (sent) => (await sent).ok && Buffer.from(await (await sent).arrayBuffer())),
  );
  expect(files.filter((file) => file?.includes?.('xl/workbook.xml'))).toHaveLength(20);
});

test('an export that is broken off gives up its turn', async () => {
  const { master } = await openFirm();
  await (await master.send('GET', '/loans/toExcel')).body.cancel();
  expect((await master.call('GET /loans/toExcel')).content.includes('xl/workbook.xml')).toBe(true);
});
