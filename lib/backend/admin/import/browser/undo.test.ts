import { expect, test } from 'vitest';
import { openDump } from '../../../testing/dump';
import { openFirm } from '../../../testing/firm';
import { DAY } from '../../../testing/portal';
import { importOf, uploaded } from '../testing/in-browser';
import { importInto, longBook, OLD_BOOK } from '../testing/spreadsheets';

async function imported(firm, content) {
  const book = await uploaded(firm, content);
  await book.confirm();
  return book;
}

/** All that sums cases up or finds them. */
async function views({ master, manager, otherManager, agent, processor }) {
  const seen = [];
  for (const user of [master, manager, otherManager, agent, processor]) {
    seen.push(await user.overview(), await user.call('GET /owed'), await user.call('GET /today'));
    seen.push(await user.all('GET /prospects'), await user.call('GET /notifications'));
  }
  for (const search of ['', 'Devi', '900101', '0123456789']) seen.push(await master.all('GET /loans', { search }));
  return [...seen, await master.call('GET /reports', { query: { date_from: '2025-01-01', date_to: '2026-06-30' } })];
}

test('an undo leaves the portal as it was, though a case was opened', async () => {
  const firm = await openFirm();
  await firm.caseAt('loan_disbursed', { customer_id_card_no: '900101145678' });
  const before = await views(firm);
  const book = await imported(firm, OLD_BOOK);
  await firm.master.read(2);
  expect(await views(firm)).not.toEqual(before);

  expect(await book.undo()).toMatchObject({
    state: 'undone',
    kept: { cases: 0, prospects: 0 },
    has_skipped_rows: false,
  });
  expect(await views(firm)).toEqual(before);
  const dump = await openDump(firm.portal);
  const rows = await dump.read();
  await dump.close();
  expect(JSON.stringify(rows)).not.toMatch(/Devi|Azlan|Without IC/);
  const trail = rows.access_trail.map((row) => JSON.parse(row));
  expect(trail).toContainEqual(expect.objectContaining({ action: 'case_opened', case_id: 2 }));
  expect(trail).toContainEqual(expect.objectContaining({ action: 'import_undone' }));
  const removed = (await firm.master.all('GET /access-trail')).filter((entry) => entry.is_case_removed);
  expect(removed).toMatchObject([{ action: 'case_opened', case_id: 2 }]);
  expect(() => firm.portal.sql('delete from access_trail')).toThrow();

  expect((await (await imported(firm, OLD_BOOK)).read()).added).toEqual({ cases: 3, prospects: 2 });
});

test("a follow-up's reminder keeps no case, and goes with it", async () => {
  const firm = await openFirm();
  const book = await imported(firm, OLD_BOOK);
  await firm.portal.runFor(6 * DAY, DAY / 2);
  expect(await firm.processor.all('GET /notifications')).toHaveLength(1);
  expect((await book.undo()).kept.cases).toBe(0);
  expect(await firm.processor.all('GET /notifications')).toEqual([]);
});

test('a case that somebody has worked on stays, and Owed is its balance', async () => {
  const firm = await openFirm();
  const { master } = firm;
  const book = await imported(firm, longBook(250));
  await master.note(3, 'Called');
  await master.edit(40, { mother_name: 'Halimah' });
  await master.assign(101, firm.processor);
  await master.call('POST /loans/{id}/tracking-link', { params: { id: 177 }, body: {} });
  await master.call('POST /loans/{id}/payments', {
    params: { id: 250 },
    body: { amount: '300', paid_on: '2026-06-15' },
  });

  expect((await book.undo()).kept).toEqual({ cases: 5, prospects: 0, first_case_ids: [3, 40, 101, 177, 250] });
  expect((await master.all('GET /loans', { search: 'Pelanggan' })).map(({ id }) => id)).toEqual([250, 177, 101, 40, 3]);
  expect((await master.call('GET /owed')).totals).toMatchObject({ cases: 5, balance: '3700.00' });
  expect((await master.refused('POST /imports/{id}/undo', book)).message).toBe('This import has been undone');
});

test('a prospect that somebody has worked on stays, also of an import by the command', async () => {
  const firm = await openFirm();
  const { master } = firm;
  const rows = [1, 2, 3, 4, 5].map((number) => `Prospect ${number},017555010${number}`);
  await importInto(firm.portal, ['Name,Phone', ...rows].join('\n'), { full: true });
  await master.call('PATCH /prospects/{id}', { params: { id: 1 }, body: { note: 'Called' } });
  await master.call('POST /prospects/{id}/link-sent', { params: { id: 2 } });
  await master.call('POST /prospects/{id}/lost', { params: { id: 3 }, body: { reason: 'Not interested' } });
  await master.call('GET /prospects/{id}', { params: { id: 4 } });
  expect((await importOf(firm, 1).undo()).kept.prospects).toBe(3);
  expect((await firm.colleague.all('GET /prospects')).map(({ id }) => id)).toEqual([2, 1]);
});
