import { expect, onTestFinished, test } from 'vitest';
import { openBackend } from '../../backend';
import { migrations } from '../../migrations/list';
import { masterKeyOf } from '../../platform/encryption/vault';
import { openFiles } from '../../platform/storage';
import { photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { everythingIn } from '../backup/testing/archives';
import { everythingStored, firmWithSecrets, KEY, OTHER_KEY, readableIn, storedFiles } from './testing/thief';

async function restartWith(portal, encryptionKey) {
  portal.settings.encryptionKey = encryptionKey;
  await portal.restart();
}

const protectionOf = async (master) => (await master.call('GET /protection')).data;

test('with a key, nothing that is stored shows a document, a preview or a secret', async () => {
  const { portal, master, secrets, stillWorks } = await firmWithSecrets({ encryptionKey: KEY });
  expect(await portal.fileIds()).toHaveLength(4);
  expect(await stillWorks(portal)).toBe(true);
  expect(await protectionOf(master)).toMatchObject({ key_id: masterKeyOf(KEY).id, backups: 'server_key' });
  expect(readableIn(await everythingStored(portal), { ...secrets, key: KEY })).toEqual([]);
});

test('without one the documents alone still show nothing, and a key that is set later covers all the rest', async () => {
  const { portal, master, secrets, stillWorks } = await firmWithSecrets();
  expect(await protectionOf(master)).toEqual({
    key_id: null,
    plain_documents: 0,
    is_scrub_due: false,
    bucket_had_plain_documents: false,
    backups: 'none',
  });
  expect(readableIn(await storedFiles(portal))).toEqual([]);
  const keys = portal.sql('select content_key from files').map((row) => row.content_key);
  expect(new Set(keys).size).toBe(3);
  const [{ private_key: push }] = portal.sql('select private_key from push_keys');
  const sought = { ...secrets, push, ...keys };
  expect(readableIn(await everythingStored(portal), sought).sort()).toEqual([...Object.keys(sought), 'seal'].sort());

  await restartWith(portal, KEY);
  expect(await protectionOf(master)).toMatchObject({ is_scrub_due: true });
  await portal.backend.runDueTasks();
  expect(await protectionOf(master)).toMatchObject({ is_scrub_due: false, bucket_had_plain_documents: false });
  expect(await stillWorks(portal)).toBe(true);
  expect(readableIn(await everythingStored(portal), sought)).toEqual([]);
});

test('a command leaves a key that has just been set to the next start, so the running portal goes on', async () => {
  const { portal, stillWorks } = await firmWithSecrets();
  await (await openBackend({ ...portal.settings, encryptionKey: KEY, leavesNewKeyUnused: true })).close();
  expect(await stillWorks(portal)).toBe(true);
});

test('a missing or a wrong key stops the start before anything is changed or migrated', async () => {
  const { portal, apply } = await openFirm({ encryptionKey: KEY });
  await apply();
  const before = await everythingIn(portal);
  migrations['999-later'] = (db) => db.schema.createTable('later').addColumn('word', 'text').execute();
  onTestFinished(() => delete migrations['999-later']);

  const start = (encryptionKey) => openBackend({ ...portal.settings, encryptionKey });
  await expect(start(undefined)).rejects.toThrow(`the id ${masterKeyOf(KEY).id}, and ENCRYPTION_KEY is not set`);
  await expect(start(OTHER_KEY)).rejects.toThrow(`is another one (${masterKeyOf(OTHER_KEY).id})`);
  expect(await everythingIn(portal)).toEqual(before);
});

test('a rotation leaves nothing under the old key, and rewrites no document', async () => {
  const { portal, applicant, secrets, stillWorks } = await firmWithSecrets({ encryptionKey: KEY, rateLimits: false });
  // More than one batch.
  const file = await photo();
  for (let count = 0; count < 205; count++) await applicant.upload(file, 'SitiAminah');
  const documents = await storedFiles(portal);

  await portal.backend.rotateKey(masterKeyOf(OTHER_KEY));
  await expect(openBackend(portal.settings)).rejects.toThrow('is another one');
  await restartWith(portal, OTHER_KEY);
  expect(await stillWorks(portal)).toBe(true);
  expect(Buffer.concat(await storedFiles(portal)).equals(Buffer.concat(documents))).toBe(true);
  expect(readableIn(await everythingStored(portal), { ...secrets, old: masterKeyOf(KEY).id })).toEqual([]);
});

test('a rotation that fails part way leaves everything under the old key', async () => {
  const { portal } = await firmWithSecrets({ encryptionKey: KEY });
  portal.sql("update seals set private_key = private_key || 'damaged'");
  const before = await everythingIn(portal);
  await expect(portal.backend.rotateKey(masterKeyOf(OTHER_KEY))).rejects.toThrow('It is damaged');
  expect(await everythingIn(portal)).toEqual(before);
});

test("an erasure ends the documents' keys at once, even while their bytes have to stay", async () => {
  const { portal, master, caseId } = await firmWithSecrets({ encryptionKey: KEY });
  const keys = portal.sql('select content_key from files').map((row) => row.content_key);
  const now = portal.settings.now().getTime();
  portal.sql("insert into backups values (1, 'running', 0, 0, null, ?, ?, null, null)", now, now);
  await master.call('POST /loans/{id}/erase-customer', { params: { id: caseId } });
  await portal.backend.scrub();
  expect(await portal.fileIds()).toHaveLength(4);
  expect(readableIn(await everythingStored(portal), { ...keys })).toEqual([]);
});

test('bytes that were altered, or put in the place of another document, are never served', async () => {
  const { portal, master, apply } = await openFirm();
  const urls = [];
  for (let count = 0; count < 2; count++) urls.push(...(await master.read(await apply())).id_card);
  const [first, second] = urls.map((url) => url.split('/').at(-1));
  const files = await openFiles(portal.settings);
  const stored = await files.read(`${first}.enc`);
  await files.put(`${second}.enc`, stored);
  portal.sql('update files set content_key = (select content_key from files where id = ?)', first);
  stored[40] ^= 1;
  await files.put(`${first}.enc`, stored);

  for (const url of urls) expect(await master.open(url)).toMatchObject({ status: 422, answer: { problem: 'damaged' } });
  const warnings = portal.logs.filter(({ msg }) => msg === 'stored document is damaged');
  expect(warnings.map(({ file }) => file)).toEqual([first, second]);
});
