import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import JsZip from 'jszip';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { features } from '../../features';
import { enableSigning, invoicedCase } from '../../testing/billing';
import { openDump } from '../../testing/dump';
import { type Firm, openFirm } from '../../testing/firm';
import {
  applyInEveryWay,
  changeCasesInEveryWay,
  customer,
  isTheirs,
  MARK,
  withOneCustomer,
} from '../../testing/one-customer';
import { uploaded } from '../import/testing/in-browser';
import { holdingsByTable } from './held-rows';
import { foundOnDisk } from './testing/found-on-disk';

let firm: Firm;
let dump: Awaited<ReturnType<typeof openDump>>;
let params: { id: number };

async function spreadsheet() {
  const file = join(firm.portal.settings.dataDir, '..', 'old-cases.csv');
  const row = [MARK, customer.customer_id_card_no, `ask ${MARK}`, '03/04/2025', MARK];
  await writeFile(file, `Nama,No. KP,No. Telefon,Tarikh,Catatan\n${row.join()}\n`);
  return file;
}

/** A case that is signed, paid and closed, and of which retention has left only the records. */
async function expireSettledCase() {
  const { master, portal } = firm;
  await enableSigning(firm);
  await master.call('PATCH /commission-rates', { body: { lead: '30' } });
  const { id, books, client } = await invoicedCase(firm);
  await books.send({ amount: '1400' });
  await client.sign({ strokes: undefined, typed_name: MARK });
  await books.receive('1400', { reference: MARK });
  await portal.backend.runDueTasks();
  portal.sql('update cases set status_since = 0 where id = ?', id);
  await master.call('PUT /retention', { body: { months: 12 } });
  portal.setTime('2026-06-16T03:00:00+08:00');
  await portal.backend.runDueTasks();
}

beforeAll(async () => {
  firm = withOneCustomer(await openFirm({ shared: true, rateLimits: false }));
  dump = await openDump(firm.portal);
  await expireSettledCase();
  params = { id: await applyInEveryWay(firm) };
  await firm.master.edit(params.id, { employment_position: MARK });
  await firm.master.open((await firm.master.read(params.id)).id_card[0], { size: 'thumb' });
  await changeCasesInEveryWay(firm);
  await firm.portal.backend.runDueTasks();
  const imported = await firm.portal.backend.importCases(await spreadsheet(), { agent: firm.agent.email });
  expect(imported.rows).toMatchObject([{ outcome: 'taken' }]);
  await uploaded(firm, await readFile(await spreadsheet()));
  // So that some mail has been written, and some still waits.
  await firm.apply();
});

afterAll(async () => {
  await dump.close();
  await firm.portal.close();
});

const holdings = holdingsByTable({ features });
const held = [...holdings.keys()];
const tablesWith = (rows, matches) => Object.keys(rows).filter((table) => rows[table].some(matches));

test('every table is either held about a customer or declared to hold nothing of one', () => {
  const declared = new Set([...held, ...features.flatMap(({ impersonal = [] }) => impersonal)]);
  expect([...declared].sort()).toEqual(dump.tables.map(({ name }) => name).sort());
});

test('only the trail points to a customer and is left alone', () => {
  const pointsToOne = ({ name }) => /^(case|draft|event|file)_id$|^customer_/.test(name);
  const untouched = dump.tables.filter(({ name, columns }) => !holdings.has(name) && columns.some(pointsToOne));
  expect(untouched.map(({ name }) => name)).toEqual(['access_trail']);
});

test('the customer of these tests has rows in every such table', async () => {
  expect(tablesWith(await dump.read(), Boolean)).toEqual(expect.arrayContaining(held));
});

test('the zip has every row that says something of them, every document, and no key to the portal', async () => {
  const rows = await dump.read();
  const zip = await JsZip.loadAsync((await firm.master.call('GET /loans/{id}/export-customer', { params })).content);
  const json = await zip.file('records.json').async('string');
  const records = JSON.parse(json);
  for (const table of tablesWith(rows, isTheirs)) {
    expect(records[table]?.map((row) => JSON.stringify(row)).filter(isTheirs), table).toHaveLength(
      rows[table].filter(isTheirs).length,
    );
  }
  expect(zip.file(/(\.jpg|agreement_\w+\.pdf)$/)).toHaveLength(records.files.length);
  expect(json).not.toMatch(/"\w*(token|_hash)":/);
});

test('an erasure leaves nothing of them in any table or file, at once', async () => {
  const mailFolder = join(firm.portal.settings.dataDir, 'outbox');
  expect(await foundOnDisk(mailFolder, [MARK])).toEqual([MARK]);
  await firm.master.call('POST /loans/{id}/erase-customer', { params });
  expect(await readdir(mailFolder)).toEqual([]);
  const rows = await dump.read();
  expect(tablesWith(rows, isTheirs)).toEqual([]);
  // The recurring tasks are about nobody.
  rows.tasks = rows.tasks.filter((row) => JSON.parse(row).subject_id !== 0);
  for (const table of held.filter((table) => holdings.get(table)[0].erasure === 'delete'))
    expect(rows[table], table).toEqual([]);
  expect(await firm.portal.fileIds()).toEqual([]);
  expect(isTheirs(JSON.stringify(firm.portal.logs))).toBe(false);

  await firm.portal.backend.scrub();
  expect(await foundOnDisk(firm.portal.settings.dataDir, [MARK, customer.customer_id_card_no])).toEqual([]);
});
