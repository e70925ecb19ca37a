import { execFileSync } from 'node:child_process';
import { readdir, readFile, stat, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../migrations/list';
import { ROWS_PER_BATCH } from '../../platform/database/whole';
import { openFiles } from '../../platform/storage';
import { bytesOf, photo } from '../../testing/files';
import { openFirm, PASSWORD } from '../../testing/firm';
import { HOUR, openPortal } from '../../testing/portal';
import { services } from '../../testing/services';
import { backupOf, everythingIn, restoreFrom, restoreInto, scratchFolder } from './testing/archives';

const places = [['SQLite and the disk', true], ...(services ? [['PostgreSQL and S3', false]] : [])];
const moves = places.flatMap(([from, fromLocal]) => places.map(([to, toLocal]) => ({ from, fromLocal, to, toLocal })));

describe.each(moves)('from $from into $to', ({ fromLocal, toLocal }) => {
  test('every row of every table arrives, and no id is given out twice', async () => {
    const source = await openPortal({ local: fromLocal });
    await source.backend.seedDemo({ cases: 80, password: PASSWORD });
    await source.logIn('master@demo.test', PASSWORD);
    source.sql('delete from logins');
    const { file } = await backupOf(source);

    const target = await openPortal({ local: toLocal });
    expect((await restoreInto(target, { file })).sessionSecret).toBe('the secret');
    const restored = await everythingIn(target);
    expect(restored).toEqual(await everythingIn(source));
    expect(restored.case_events.rows.length).toBeGreaterThan(ROWS_PER_BATCH);
    expect((await target.fileIds()).sort()).toEqual((await source.fileIds()).sort());

    const master = await target.logIn('master@demo.test', PASSWORD);
    expect(target.sql('select id from logins')).toEqual([{ id: 2 }]);
    const [{ id, ic }] = target.sql('select id, customer_id_card_no as ic from cases where id = 1');
    expect(await master.all('GET /loans', { search: ic })).toContainEqual(expect.objectContaining({ id }));
    expect((await master.call('GET /backups/status')).data).toMatchObject({ last_success: { lost_documents: 0 } });
  });

  test('a backup that is taken under writes restores whole', async () => {
    const { portal, master, applicant, apply } = await openFirm({ local: fromLocal, rateLimits: false });
    const idCard = await photo('card.jpg', { background: 'navy' });
    const acknowledged = [];
    async function submitAndMove() {
      const id = await apply({ id_card: [(await applicant.upload(idCard, 'SitiAminah')).url] });
      await master.move(id, 'fees_collected', { comment: 'Paid', fee_collected: '100' });
      acknowledged.push(id);
    }
    for (let count = 0; count < 10; count++) await submitAndMove();
    const before = [...acknowledged];

    let backingUp = true;
    const writers = [1, 2, 3].map(async () => {
      while (backingUp) await submitAndMove();
    });
    // Until a backup has provably overlapped with writes, however the machine shares out its time.
    let taken = null;
    for (let writes = -1; writes < 1; ) {
      const earlier = acknowledged.length;
      taken = await backupOf(portal);
      writes = acknowledged.length - earlier;
    }
    backingUp = false;
    await Promise.all(writers);
    expect(taken.lost).toEqual([]);

    const target = await openPortal({ local: toLocal });
    await restoreInto(target, { file: taken.file });
    const restored = target.client({ token: master.token });
    const cases = await restored.all('GET /loans');
    expect(cases.map(({ id }) => id)).toEqual(expect.arrayContaining(before));
    const paid = cases.filter(({ status }) => status === 'fees_collected').length;
    expect(await restored.overview()).toMatchObject({ total_loans: cases.length, total_fee_collected: `${paid}00.00` });
    expect(target.sql('select id from fee_payments')).toHaveLength(paid);
    expect(target.sql('select id from case_events')).toHaveLength(cases.length + paid);
    for (const { id } of cases) {
      const [url] = (await restored.read(id)).id_card;
      expect((await restored.open(url)).answer.content).toEqual(await bytesOf(idCard));
    }
  });
});

test('a table that a later version adds is backed up unasked, and an older backup is brought up to date', async () => {
  const { portal, apply } = await openFirm();
  await apply();
  const older = await backupOf(portal);
  migrations['999-later'] = (db) => db.schema.createTable('later').addColumn('word', 'text').execute();
  onTestFinished(() => delete migrations['999-later']);
  await portal.restart();
  portal.sql('insert into later values (?)', '陈 "美玲" \\ 🙂\n');
  const newer = await backupOf(portal);

  const target = await openPortal();
  await restoreInto(target, newer);
  expect(target.sql('select word from later')).toEqual([{ word: '陈 "美玲" \\ 🙂\n' }]);
  await restoreInto(target, { file: older.file, overwrite: true });
  expect([target.sql('select word from later'), target.sql('select id from cases')]).toEqual([[], [{ id: 1 }]]);

  delete migrations['999-later'];
  await expect(restoreFrom(target.settings, newer)).rejects.toThrow('made by a newer version');
});

test('all stored values are text or whole numbers, which is what the format can carry', async () => {
  const portal = await openPortal({ local: true });
  const types = portal.sql(`select distinct lower(c.type) as type from pragma_table_list t, pragma_table_info(t.name) c
    where t.type = 'table' and t.name not glob 'sqlite_*' and t.name not glob 'kysely_*' order by 1`);
  expect(types.map(({ type }) => type)).toEqual(['bigint', 'integer', 'text']);
});

test('a document that is removed during a backup stays until it was copied', async () => {
  const { portal, master, applicant, apply } = await openFirm({ now: () => new Date() });
  const { url } = await applicant.upload(await photo(), 'SitiAminah');
  const id = await apply({ epf: [url] });
  portal.sql("insert into backups values (1, 'running', 0, 0, null, ?, ?, null, null)", Date.now(), Date.now());
  await master.edit(id, { epf: [] });
  await portal.backend.runDueTasks();
  expect(await portal.fileIds()).toHaveLength(2);

  portal.sql('update backups set alive_at = ?', Date.now() - HOUR);
  portal.sql('update tasks set due_at = 0');
  await portal.backend.runDueTasks();
  expect(await portal.fileIds()).toHaveLength(1);
});

test('a document that is missing or damaged is named, and does not stop the backup', async () => {
  const { portal, master, apply } = await openFirm();
  for (let count = 0; count < 3; count++) await apply();
  const [missing, damaged] = await portal.fileIds();
  const files = await openFiles(portal.settings);
  await files.delete(`${missing}.enc`);
  await files.put(`${damaged}.enc`, Buffer.from('rot'));
  expect((await backupOf(portal)).lost.sort()).toEqual([missing, damaged].sort());
  expect((await master.call('GET /backups/status')).data.last_success.lost_documents).toBe(2);
});

test('a backup is private, and tar and sha256sum can read it', async () => {
  const { portal, apply } = await openFirm();
  await apply();
  const { file } = await backupOf(portal);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await readdir(dirname(file))).toEqual(['portal.tar']);
  const check = `tar -xf "${file}" && cat checksums/* | shasum -a 256 -c`;
  expect(String(execFileSync('sh', ['-c', check], { cwd: await scratchFolder() }))).toMatch(/^documents\/\w+: OK$/m);
});

test('a backup that is called off leaves nothing', async () => {
  const { portal, master } = await openFirm();
  const stop = new AbortController();
  const file = join(await scratchFolder(), 'portal.tar');
  const progress = () => () => stop.abort(new Error('Called off'));
  await expect(backupOf(portal, { file, progress, signal: stop.signal })).rejects.toThrow('Called off');
  expect(await readdir(dirname(file))).toEqual([]);
  expect((await master.call('GET /backups/status')).data).toEqual({ last_success: null, failure: null });
});

test('of two backups to one name the second gives way, but not to what a killed one has left', async () => {
  const { portal, master } = await openFirm();
  const file = join(await scratchFolder(), 'portal.tar');
  for (const left of [`${file}.list.part`, `${file}.part`]) await writeFile(left, 'half');
  await utimes(`${file}.list.part`, 0, 0);
  await expect(backupOf(portal, { file })).rejects.toThrow('Another backup is writing this file');
  expect(await readFile(`${file}.part`, 'utf8')).toBe('half');
  expect((await master.call('GET /backups/status')).data.failure).toBeNull();

  await utimes(`${file}.part`, 0, 0);
  await backupOf(portal, { file });
  expect(await readdir(dirname(file))).toEqual(['portal.tar']);
  await restoreInto(await openPortal(), { file });
});

test('restoring refuses a damaged file, a running portal, and to overwrite unasked', async () => {
  const { portal, apply } = await openFirm();
  await apply();
  const { file } = await backupOf(portal);
  const [kept] = await portal.fileIds();
  await apply();
  const before = await everythingIn(portal);

  const whole = await readFile(file);
  const flipped = Buffer.from(whole);
  flipped[whole.indexOf(`documents/${kept}`) + 600] ^= 1;
  const faults = [
    [flipped, `documents/${kept} does not match its checksum`],
    [whole.subarray(0, whole.indexOf(`documents/${kept}`) + 600), 'breaks off'],
    [whole.subarray(0, whole.indexOf('checksums/last')), 'breaks off'],
    ['name,ic\n'.repeat(200), 'is not a backup'],
    ['', 'is not a backup'],
  ];
  for (const [content, message] of faults) {
    await writeFile(`${file}.bad`, content);
    await expect(restoreFrom(portal.settings, { file: `${file}.bad`, overwrite: true })).rejects.toThrow(message);
  }
  await expect(restoreFrom(portal.settings, { file, overwrite: true })).rejects.toThrow('A portal is running');
  await expect(restoreInto(portal, { file })).rejects.toThrow('add --overwrite');
  expect(await everythingIn(portal)).toEqual(before);

  function progress(label) {
    return () => {
      if (label.includes('rows')) throw new Error('Cut off');
    };
  }
  await expect(restoreInto(portal, { file, overwrite: true, progress })).rejects.toThrow('Cut off');
  expect(await everythingIn(portal)).toEqual(before);

  await restoreInto(portal, { file, overwrite: true });
  expect([portal.sql('select id from cases'), await portal.fileIds()]).toEqual([[{ id: 1 }], [kept]]);
});

test('previews are not backed up, a restore leaves none of a document that it drops, and they are drawn again', async () => {
  const { portal, master, apply } = await openFirm();
  const thumbnailOf = async (id) => master.open((await master.read(id)).id_card[0], { size: 'thumb' });
  const first = await apply();
  const [document] = await portal.fileIds();
  const { answer } = await thumbnailOf(first);
  const { file } = await backupOf(portal);
  await thumbnailOf(await apply());
  expect(await portal.fileIds()).toHaveLength(4);

  await restoreInto(portal, { file, overwrite: true });
  expect(await portal.fileIds()).toEqual([document]);
  expect((await thumbnailOf(first)).answer.content).toEqual(answer.content);
});

test('a ruined SQLite file can be restored over', async () => {
  const { portal } = await openFirm({ local: true });
  const { file } = await backupOf(portal);
  await portal.backend.close();
  await writeFile(join(portal.settings.dataDir, 'portal.sqlite'), 'rubbish'.repeat(1000));
  await restoreInto(portal, { file, overwrite: true });
  expect((await portal.logIn('agent@teguh.test', PASSWORD)).name).toBe('Siti Aminah');
});
