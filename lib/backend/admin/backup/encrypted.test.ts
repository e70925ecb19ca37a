import { execFileSync } from 'node:child_process';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { armor, generateX25519Identity, identityToRecipient } from 'age-encryption';
import { expect, test } from 'vitest';
import { inspectEncryption } from '../../backend';
import { expectWhole, unpack } from '../../migrations/released/testing/installations';
import { masterKeyOf } from '../../platform/encryption/vault';
import { openFirm } from '../../testing/firm';
import { DAY, openPortal } from '../../testing/portal';
import {
  contentsOf,
  everythingStored,
  firmWithSecrets,
  KEY,
  OTHER_KEY,
  readableIn,
  storedFiles,
} from '../encryption/testing/thief';
import { backupOf, everythingIn, restoreFrom, restoreInto, scratchFolder } from './testing/archives';

async function keyPair() {
  const identity = await generateX25519Identity();
  return { identities: [identity], recipients: [await identityToRecipient(identity)] };
}

/** As far as anyone gets without a key: the file, and whatever tar and gzip make of it. */
async function priedOpen(file) {
  const cwd = await scratchFolder();
  execFileSync('sh', ['-c', `tar -xf "${file}" && gunzip -rq tables; true`], { cwd, stdio: 'ignore' });
  return [await readFile(file), ...(await contentsOf(cwd))];
}

const sought = (secrets) => ({ ...secrets, name: 'Nurul Izzah', session: 'the secret' });

test('without a key a backup is plain, and restores into data under a key', async () => {
  const { portal, secrets, stillWorks } = await firmWithSecrets();
  const { file } = await backupOf(portal);
  expect(readableIn(await priedOpen(file), sought(secrets))).toHaveLength(7);

  const target = await openPortal({ encryptionKey: KEY });
  await restoreInto(target, { file });
  expect(await stillWorks(target)).toBe(true);
  expect(readableIn(await everythingStored(target), secrets)).toEqual([]);
});

test('under ENCRYPTION_KEY a backup shows nothing, names its key, and restores with that as the old one', async () => {
  const { portal, secrets, stillWorks } = await firmWithSecrets({ encryptionKey: KEY });
  const { file } = await backupOf(portal);
  expect(readableIn(await priedOpen(file), sought(secrets))).toEqual([]);
  const { id } = masterKeyOf(KEY);
  expect((await inspectEncryption(portal.settings)).backupsUnderKeys).toMatchObject([{ file, key_id: id }]);

  const target = await openPortal({ encryptionKey: OTHER_KEY });
  await expect(restoreInto(target, { file })).rejects.toThrow(`under the key with the id ${id}`);
  expect(await target.fileIds()).toEqual([]);
  await restoreInto(target, { file, oldKey: KEY });
  expect(await stillWorks(target)).toBe(true);
});

test('data under a key is not backed up without it', async () => {
  const { portal } = await openFirm({ encryptionKey: KEY });
  const settings = { ...portal.settings, encryptionKey: undefined };
  await expect(backupOf({ settings })).rejects.toThrow('ENCRYPTION_KEY is not set');
  expect(portal.sql('select id from backups')).toEqual([]);
});

test('an age backup shows nothing, and restores with any one identity and no earlier key', async () => {
  const { portal, secrets, stillWorks } = await firmWithSecrets({ encryptionKey: KEY });
  const [owner, admin] = [await keyPair(), await keyPair()];
  const { file } = await backupOf(portal, { recipients: [...owner.recipients, ...admin.recipients] });
  expect(readableIn(await priedOpen(file), sought(secrets))).toEqual([]);
  expect((await inspectEncryption(portal.settings)).backupsUnderKeys).toEqual([]);

  for (const [encryptionKey, { identities }] of [
    [undefined, owner],
    [OTHER_KEY, admin],
  ]) {
    const target = await openPortal({ encryptionKey });
    await restoreInto(target, { file, identities });
    expect(await stillWorks(target)).toBe(true);
  }
});

test('an age backup that was turned into text is refused with the way to open it', async () => {
  const { portal } = await openFirm();
  const { identities, recipients } = await keyPair();
  const { file } = await backupOf(portal, { recipients });
  await writeFile(file, armor.encode(await readFile(file)));
  await expect(restoreInto(await openPortal(), { file, identities })).rejects.toThrow('age --decrypt --identity');
});

test('an age backup also replaces data whose key is lost', async () => {
  const { portal, stillWorks } = await firmWithSecrets({ encryptionKey: KEY });
  const { identities, recipients } = await keyPair();
  const { file } = await backupOf(portal, { recipients });
  portal.settings.encryptionKey = OTHER_KEY;
  await restoreInto(portal, { file, identities, overwrite: true });
  expect(await stillWorks(portal)).toBe(true);
});

test('an age backup that is altered or cut anywhere, or has no fitting identity, changes nothing', async () => {
  const { portal, apply } = await openFirm();
  await portal.backend.runDueTasks();
  for (let count = 0; count < 30; count++) await apply();
  const { identities, recipients } = await keyPair();
  const { file } = await backupOf(portal, { recipients });
  const whole = await readFile(file);
  expect(whole.length).toBeGreaterThan(64 * 1024);

  const target = await openPortal();
  const before = await everythingIn(target);
  const attempt = (how) => expect(restoreFrom(target.settings, { file, overwrite: true, ...how })).rejects;
  await attempt({}).toThrow('Add --identity');
  await attempt(await keyPair()).toThrow('This identity does not open');
  await attempt({ identities: [identities[0].slice(0, -1)] }).toThrow('a wrong or a missing letter');

  const flipped = (at) => Buffer.from(whole).fill(whole.at(at) ^ 1, at, at + 1);
  const last = whole.length - 1;
  const faults = [30, 300, last].flatMap((at) => [flipped(at), whole.subarray(0, at)]);
  for (const content of [...faults, Buffer.concat([whole, Buffer.from('\n')])]) {
    await writeFile(file, content);
    await attempt({ identities }).toThrow('damaged');
  }
  expect([await everythingIn(target), await target.fileIds()]).toEqual([before, []]);
});

test('an age backup that is called off, or has a mistyped recipient, leaves no file', async () => {
  const { portal } = await openFirm();
  const { recipients } = await keyPair();
  const file = join(await scratchFolder(), 'portal.tar.age');
  const stop = new AbortController();
  const progress = () => () => stop.abort(new Error('Called off'));
  await expect(backupOf(portal, { file, recipients, progress, signal: stop.signal })).rejects.toThrow('Called off');
  const mistyped = recipients[0].replace(/.$/, (letter) => (letter === 'q' ? 'p' : 'q'));
  await expect(backupOf(portal, { file, recipients: [mistyped] })).rejects.toThrow('has a wrong letter');
  expect(await readdir(dirname(file))).toEqual([]);
});

test('nightly age backups take the place of the plain ones, night by night', async () => {
  const folder = await scratchFolder();
  for (let day = 10; day < 24; day++) await writeFile(join(folder, `loan-portal-2026-05-${day}.tar`), '');
  const { identities, recipients } = await keyPair();
  const nightlyBackup = { folder, sessionSecret: () => 'the secret' };
  const { portal } = await openFirm({ nightlyBackup, backupRecipients: recipients });
  await portal.runFor(DAY, DAY);
  const names = (await readdir(folder)).sort();
  expect([names.length, names[0], names.at(-1)]).toEqual([
    14,
    'loan-portal-2026-05-12.tar',
    'loan-portal-2026-06-16.tar.age',
  ]);
  const { manifest } = await restoreInto(await openPortal(), { file: join(folder, names.at(-1)), identities });
  expect(manifest.format).toBe(1);
});

test('the released data is backed up under a key before it is upgraded, and restores with nothing plain', async () => {
  const { folder, recorded } = await unpack('format-1.tar.gz');
  const secrets = { authenticator: recorded.login.secret };
  const { file } = await backupOf({ settings: { dataDir: join(folder, 'data'), encryptionKey: KEY } });
  expect(readableIn(await priedOpen(file), secrets)).toEqual([]);

  for (const backup of [file, join(folder, 'backup.tar')]) {
    const target = await openPortal({ encryptionKey: KEY });
    await restoreInto(target, { file: backup });
    expect(await inspectEncryption(target.settings)).toMatchObject({ plain_documents: 0 });
    await expectWhole(target, recorded);
    expect(readableIn(await everythingStored(target), secrets)).toEqual([]);
  }
});

test.each([
  ['before', false],
  ['after', true],
])('an older backup over the same data, %s its conversion, can fail or succeed without harm', async (_, converts) => {
  const { folder, recorded } = await unpack('format-1.tar.gz');
  const portal = await openPortal({ local: true, dataDir: join(folder, 'data'), encryptionKey: KEY });
  portal.setTime(recorded.now);
  if (converts) await portal.backend.runDueTasks();
  const how = { file: join(folder, 'backup.tar'), overwrite: true };
  const progress = (label) => () => {
    if (label.includes('rows')) throw new Error('Cut off');
  };
  await expect(restoreInto(portal, { ...how, progress })).rejects.toThrow('Cut off');
  await expectWhole(portal, recorded);

  await restoreInto(portal, how);
  await expectWhole(portal, recorded);
  expect(readableIn(await storedFiles(portal))).toEqual([]);
});
