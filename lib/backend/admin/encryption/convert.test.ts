import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readDocument } from '../../cases/documents/contents';
import { features } from '../../features';
import { migrations } from '../../migrations/list';
import { expectWhole, unpack } from '../../migrations/released/testing/installations';
import { digest } from '../../platform/secrets';
import { openCurrentStorage, openFiles } from '../../platform/storage';
import { bytesOf, photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { HOUR, MINUTE, openPortal } from '../../testing/portal';
import { convertDocuments } from './convert';
import { OLD_VERSIONS_ARE_PLAIN } from './task';
import { everythingStored, KEY, readableIn, storedFiles } from './testing/thief';

async function released() {
  const { folder, recorded } = await unpack('format-1.tar.gz');
  const portal = await openPortal({ local: true, dataDir: join(folder, 'data'), encryptionKey: KEY });
  portal.setTime(recorded.now);
  return { portal, recorded, master: portal.client({ token: recorded.token }) };
}

/** Beside the backend, with `before` called ahead of every change to the store and of every transaction. */
async function servicesOf(portal, before) {
  const storage = await openCurrentStorage(portal.settings, migrations);
  onTestFinished(() => storage.db.destroy());
  const watched =
    (step) =>
    async (...given) => {
      await before();
      const result = await step(...given);
      await before();
      return result;
    };
  const { files, transact } = storage;
  const now = () => portal.settings.now().getTime();
  const changes = { put: watched(files.put), delete: watched(files.delete) };
  return { ...storage, features, now, files: { ...files, ...changes }, transact: watched(transact) };
}

/** A case whose ID card, and a preview of it, lie as they did before documents were encrypted. */
async function plainCase({ portal, master, apply }) {
  const id = await apply();
  const [url] = (await master.read(id)).id_card;
  const fileId = url.split('/').at(-1);
  const content = await bytesOf(await photo());
  const files = await openFiles(portal.settings);
  await files.delete(`${fileId}.enc`);
  for (const name of [fileId, `${fileId}-thumb-1-0`]) await files.put(name, content);
  portal.sql('update files set content_key = null, is_plain = 1 where id = ?', fileId);
  portal.sql('insert into previews values (?, ?, 1)', `${fileId}-thumb-1-0`, fileId);
  return { id, url, fileId, content };
}

const never = new AbortController().signal;

test('the released installation is converted in the background, and then shows a thief nothing', async () => {
  const { portal, recorded, master } = await released();
  const secrets = { authenticator: recorded.login.secret };
  expect((await master.call('GET /protection')).data.plain_documents).toBeGreaterThan(20);
  await portal.backend.runDueTasks();
  expect((await master.call('GET /protection')).data).toMatchObject({ plain_documents: 0, is_scrub_due: false });
  await expectWhole(portal, recorded);
  expect(readableIn(await everythingStored(portal), secrets)).toEqual([]);
});

test('cut off at every step in turn, it loses no document, and in the end leaves none plain', async () => {
  const firm = await openFirm({ encryptionKey: KEY });
  const { portal } = firm;
  let left = 0;
  const services = await servicesOf(portal, () => left-- === 0 && Promise.reject(new Error('Killed')));
  let cuts = 0;
  for (let isCut = true; isCut; cuts++) {
    const { fileId, content } = await plainCase(firm);
    left = cuts;
    isCut = await convertDocuments(services, never).then(
      () => false,
      ({ message }) => message === 'Killed',
    );
    expect(digest(await readDocument(services, fileId))).toBe(digest(content));
    left = -1;
    expect(await convertDocuments(services, never)).toBe(true);
    expect(digest(await readDocument(services, fileId))).toBe(digest(content));
  }
  expect(cuts).toBeGreaterThan(8);
  expect(await portal.fileNames()).toEqual(Array(cuts).fill(expect.stringMatching(/^\w+\.enc$/)));
});

test('a customer who is erased at any step of it leaves neither bytes nor a key', async () => {
  const firm = await openFirm();
  const { portal, master } = firm;
  let left = 0;
  let params = {};
  const erase = () => master.call('POST /loans/{id}/erase-customer', { params });
  const services = await servicesOf(portal, () => left-- === 0 && erase());
  for (let step = 0; step < 10; step++) {
    params = { id: (await plainCase(firm)).id };
    left = step;
    await convertDocuments(services, never);
    expect([await portal.fileNames(), portal.sql('select id from files')], `step ${step}`).toEqual([[], []]);
  }
});

test('it waits for a backup before it deletes, and tells of old versions only where there is a bucket', async () => {
  const firm = await openFirm();
  const { portal, master } = firm;
  const { url, content } = await plainCase(firm);
  expect((await master.open(url, { size: 'thumb' })).status).toBe(200);
  const now = portal.settings.now().getTime();
  portal.sql("insert into backups values (1, 'running', 0, 0, null, ?, ?, null, null)", now, now);
  await portal.backend.runDueTasks();
  expect(readableIn(await storedFiles(portal))).toEqual(['jpeg']);

  portal.sql("update backups set state = 'done'");
  await portal.runFor(MINUTE, MINUTE);
  expect(readableIn(await storedFiles(portal))).toEqual([]);
  expect((await master.open(url)).answer.content).toEqual(content);
  const hasBucket = portal.remote !== undefined;
  expect((await master.call('GET /protection')).data.bucket_had_plain_documents).toBe(hasBucket);
  expect(portal.logs.filter(({ msg }) => msg === OLD_VERSIONS_ARE_PLAIN)).toHaveLength(Number(hasBucket));
});

test('documents whose folder was away are converted once it is back', async () => {
  const { portal, recorded, master } = await released();
  const folder = join(portal.settings.dataDir, 'documents');
  const { plain_documents } = (await master.call('GET /protection')).data;
  await rename(folder, `${folder}-away`);
  await portal.backend.runDueTasks();
  expect((await master.call('GET /protection')).data).toMatchObject({ plain_documents });

  await rename(`${folder}-away`, folder);
  await portal.runFor(HOUR);
  expect((await master.call('GET /protection')).data).toMatchObject({ plain_documents: 0 });
  await expectWhole(portal, recorded);
});
