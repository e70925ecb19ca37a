import { expect, onTestFinished, test } from 'vitest';
import { importLimits } from '@/lib/domain/import';
import { openBackend } from '../../../backend';
import { openDump } from '../../../testing/dump';
import { openFirm } from '../../../testing/firm';
import { DAY, HOUR } from '../../../testing/portal';
import { begun, partOf, uploaded } from '../testing/in-browser';
import { longBook, OLD_BOOK } from '../testing/spreadsheets';

async function firmWithDump() {
  const firm = await openFirm();
  const dump = await openDump(firm.portal);
  onTestFinished(dump.close);
  async function kept() {
    const { import_parts, import_rows } = await dump.read();
    return { parts: import_parts.length, rows: import_rows.map((row) => JSON.parse(row).outcome) };
  }
  return { ...firm, dump, kept };
}

const NOTHING = { parts: 0, rows: [] };

/** Confirms a long import, and closes the portal once it is under way. */
async function interrupted(firm, count) {
  const book = await uploaded(firm, longBook(count));
  await firm.master.call('POST /imports/{id}/confirm', book);
  const running = firm.portal.backend.runDueTasks();
  while ((await book.read()).added.cases === 0) await new Promise(setImmediate);
  await firm.portal.restart();
  await running;
  return book;
}

test('parts may come twice and in any order, and a wrong one is refused', async () => {
  const firm = await openFirm();
  const bytes = Buffer.from(longBook(5000));
  const book = await begun(firm, bytes.length);
  const send = (body) => firm.master.attempt('POST /imports/{id}/parts', { ...book, body });
  expect((await send({ ...partOf(bytes, 1), number: 3 })).answer.errors.number).toEqual([
    "The file's last part is number 2",
  ]);
  expect((await send({ ...partOf(bytes, 2), number: 1 })).answer.errors.content).toEqual([
    'This part must hold 184320 bytes',
  ]);
  for (const number of [2, 2]) await send(partOf(bytes, number));
  expect(await book.read()).toMatchObject({ state: 'uploading', percent: 50 });
  await send(partOf(bytes, 1));
  await firm.portal.backend.runDueTasks();
  expect(await book.read()).toMatchObject({ state: 'ready', added: { cases: 5000 }, skipped: 0 });

  const tooLarge = { name: 'book.csv', size: importLimits.bytes + 1 };
  expect((await firm.master.refused('POST /imports', { body: tooLarge })).errors.size[0]).toContain('50 MB');
});

test('the file goes when it is confirmed, the rows when it ends, and the skipped ones after a week', async () => {
  const firm = await firmWithDump();
  const book = await uploaded(firm, OLD_BOOK);
  await firm.master.call('POST /imports/{id}/confirm', book);
  expect((await firm.kept()).parts).toBe(0);
  await firm.portal.runFor(6 * DAY, DAY / 2);
  expect(await firm.kept()).toEqual({ parts: 0, rows: ['skipped'] });
  await firm.portal.runFor(DAY, DAY / 2);
  expect(await firm.kept()).toEqual(NOTHING);
  expect((await firm.master.refused('GET /imports/{id}/skipped', book)).message).toContain('kept for 7 days');
});

test('nothing is left of one that is cancelled or abandoned', async () => {
  const firm = await firmWithDump();
  await (await uploaded(firm, OLD_BOOK)).cancel();
  expect(await firm.kept()).toEqual(NOTHING);

  const abandoned = await uploaded(firm, OLD_BOOK);
  await firm.portal.runFor(23 * HOUR);
  expect((await abandoned.read()).state).toBe('ready');
  await firm.portal.runFor(2 * HOUR);
  expect((await abandoned.read()).state).toBe('cancelled');
  expect(JSON.stringify(await firm.dump.read())).not.toMatch(/Devi|Hot|book\.csv/);
  expect(await firm.kept()).toEqual(NOTHING);
});

test('an erasure takes the file and the rows of that customer, and the rest can still be imported', async () => {
  const firm = await firmWithDump();
  const id = await firm.apply({ customer_id_card_no: '900101145678' });
  const book = await uploaded(firm, OLD_BOOK);
  await firm.master.call('POST /loans/{id}/erase-customer', { params: { id } });
  expect((await firm.kept()).parts).toBe(0);
  expect(JSON.stringify(await firm.dump.read())).not.toContain('Devi');
  const refusal = await firm.master.refused('PATCH /imports/{id}', { ...book, body: { month_first: true } });
  expect(refusal.message).toContain('deleted when a customer was erased');
  expect((await book.confirm()).added).toEqual({ cases: 2, prospects: 2 });
});

test('after a restart, two instances finish it and make no case twice', async () => {
  const firm = await openFirm();
  const book = await interrupted(firm, 1500);
  const second = await openBackend(firm.portal.settings);
  const services = [firm.portal.backend, second];
  // As when a lease has run out while its holder still works.
  const first = services[0].runDueTasks();
  const seen = (await book.read()).percent;
  while ((await book.read()).percent === seen && seen < 100) await new Promise(setImmediate);
  firm.portal.wait(3 * 60_000);
  await Promise.all([first, second.runDueTasks()]);
  await second.close();
  expect(await book.read()).toMatchObject({ state: 'done', added: { cases: 1500 }, known: 0 });
  expect((await firm.master.call('GET /owed')).totals).toMatchObject({ cases: 1500, balance: '1200000.00' });
});

test('one that is stopped adds no more, and two that overlap add each case once', async () => {
  const firm = await firmWithDump();
  const book = await uploaded(firm, longBook(300));
  await firm.master.call('POST /imports/{id}/confirm', book);
  await firm.master.call('POST /imports/{id}/stop', book);
  await firm.portal.backend.runDueTasks();
  expect(await book.read()).toMatchObject({ state: 'stopped', added: { cases: 0 } });
  expect(await firm.kept()).toEqual(NOTHING);

  const [short, whole] = [await uploaded(firm, longBook(120)), await uploaded(firm, longBook(300))];
  await short.confirm();
  expect(await whole.confirm()).toMatchObject({ added: { cases: 180 }, known: 120 });
});

test('an assignee who leaves after the preview gets no case', async () => {
  const firm = await openFirm();
  const book = await uploaded(firm, OLD_BOOK);
  await firm.master.editUser(firm.processor, { status: 'inactive' });
  await book.confirm();
  expect((await firm.master.read(1)).assignee_id).toBeNull();
});
