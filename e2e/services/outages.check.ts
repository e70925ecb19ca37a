import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sampleEntries } from '../support/applicant';
import { REFERRAL, setUpBusiness } from '../support/business';
import { createCase } from '../support/cases';
import { expect } from '../support/fixtures';
import { pdf } from '../support/sample-files';
import { CLI, startPortal } from '../support/server';
import { allRows, answerOf, dataOf } from '../support/team';
import { test } from './fixtures';
import { startRelay } from './relay';

const upload = async (api) =>
  api.post(`/api/loans/upload-document?ref=${REFERRAL}`, { multipart: { file: await pdf() }, timeout: 60_000 });

/** An application that is ready to send, and can be sent again. */
async function prepare(api) {
  const data = { ...sampleEntries, referral: REFERRAL, consent: true, id_card: [(await answerOf(upload(api))).url] };
  return () => api.post('/api/loans', { data, headers: { 'idempotency-key': data.id_card[0].slice(-40) } });
}

async function expectRefusal(sent, status, message) {
  const response = await sent;
  expect([response.status(), (await response.json()).message]).toEqual([status, expect.stringContaining(message)]);
}

const expectHealth = (api, status) => expect.poll(async () => (await api.get('/api/health')).status()).toBe(status);

async function expectWholeCases(master, count) {
  const cases = await allRows(master, '/api/loans');
  expect(cases).toHaveLength(count);
  for (const { id } of cases) {
    const { id_card } = await dataOf(master.get(`/api/loans/${id}`));
    expect((await master.get(id_card[0])).status()).toBe(200);
  }
}

test('a full disk is named, and work goes on once there is room', async () => {
  const disk = mkdtempSync(join(tmpdir(), 'small-disk-'));
  // A real file system of 32 MB, which only the portal's process has mounted.
  const mountThenRun = ['sh', '-c', 'mount -t tmpfs -o size=32m tmpfs "$0" && exec "$@"', disk];
  const launcher = ['unshare', '--map-root-user', '--mount', ...mountThenRun];
  const portal = await startPortal(['start'], { DATA_DIR: join(disk, 'data') }, launcher);
  try {
    const master = await setUpBusiness(portal);
    await createCase(master, {}, REFERRAL);
    const submit = await prepare(master);

    const itsDisk = `/proc/${portal.pid}/root${disk}`;
    const { bavail, bsize } = statfsSync(itsDisk);
    expect(() => writeFileSync(`${itsDisk}/filler`, Buffer.alloc((bavail + 1) * bsize))).toThrow('ENOSPC');
    await expectRefusal(upload(master), 507, 'no room left');
    await expectRefusal(submit(), 507, 'no room left');
    await expectHealth(master, 507);
    expect(await allRows(master, '/api/loans')).toHaveLength(1);

    rmSync(`${itsDisk}/filler`);
    await expectHealth(master, 200);
    await answerOf(submit());
    await createCase(master, {}, REFERRAL);
    await expectWholeCases(master, 3);
  } finally {
    await portal.remove();
    rmSync(disk, { recursive: true });
  }
});

test('a backup goes to another disk while the data disk is full, and a full disk is named', async ({ ownPortal }) => {
  const portal = await ownPortal(['start']);
  await createCase(await setUpBusiness(portal), {}, REFERRAL);
  await portal.stop();
  const disk = join(dirname(portal.dataDir), 'small-disk');
  mkdirSync(disk);
  const file = join(dirname(portal.dataDir), 'portal.tar');
  // Each run copies the data to a small file system of its own, and fills that up.
  function onFullDisk(script) {
    const fill = `mount -t tmpfs -o size=8m tmpfs "${disk}" && cp -r "${portal.dataDir}" "${disk}/data"`;
    const shell = `${fill}; fill() { cat /dev/zero > "${disk}/filler" 2>/dev/null; }; cli() { node "${CLI}" "$@"; }; ${script}`;
    const env = { PATH: process.env.PATH, PORT: String(portal.port), DATA_DIR: `${disk}/data` };
    const { status, stdout, stderr } = spawnSync('unshare', ['--map-root-user', '--mount', 'sh', '-c', shell], { env });
    return { status, output: `${stdout}${stderr}` };
  }

  const serving = `node "${CLI}" start > "${file}.log" & until grep -q ready "${file}.log"; do sleep 0.1; done`;
  const backUp = `cli backup "${file}" --overwrite`;
  for (const script of [`fill; ${backUp}`, `${serving}; fill; ${backUp}; status=$?; kill -9 $!; exit $status`]) {
    const { status, output } = onFullDisk(script);
    expect(output).toContain(`The disk that holds DATA_DIR (${disk}/data) is full. The backup is whole`);
    expect(status).toBe(0);
    expect((await portal.command('restore', file, '--dry-run')).output).toContain('with 1 document, is whole');
  }
  expect(onFullDisk(`fill; DATA_DIR="${portal.dataDir}" cli backup "${disk}/portal.tar"`)).toEqual({
    status: 1,
    output: expect.stringContaining(`no room left on the disk that holds ${disk}.`),
  });
  expect(onFullDisk('fill; cli key status')).toEqual({ status: 1, output: expect.stringContaining('/data is full') });
  expect(onFullDisk('fill; cli start').output).toContain(`no room left on the disk that holds DATA_DIR (${disk}/data)`);
});

for (const [part, setting] of [
  ['database', 'DATABASE_URL'],
  ['document storage', 'S3_ENDPOINT'],
]) {
  test(`an outage of the ${part} is named, and ends by itself`, async ({ remote, ownPortal }) => {
    const relay = await startRelay(remote[setting]);
    const portal = await ownPortal(['start'], { ...remote, [setting]: relay.url });
    const master = await setUpBusiness(portal);

    for (const state of ['down', 'silent']) {
      const submit = await prepare(master);
      relay.turn(state);
      await Promise.all([
        expectRefusal(upload(master), 503, `cannot reach its ${part}`),
        expectHealth(master, 503),
        part === 'database' && expectRefusal(submit(), 503, 'cannot reach its database'),
      ]);
      relay.turn('up');
      await expectHealth(master, 200);
      await answerOf(submit());
    }
    await expectWholeCases(master, 2);

    relay.turn('down');
    const refused = await portal.command('backup', 'portal.tar');
    expect(refused).toMatchObject({ status: 1, output: expect.stringContaining('cannot be used') });
  });
}
