import { createHash } from 'node:crypto';
import { extname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lenderKey } from '@/lib/domain/desk/lender-form';
import { standardPrivacyNotice } from '@/lib/domain/privacy-notice';
import { restoreInto } from '../../admin/backup/testing/archives';
import { newDevice } from '../../cases/push/testing/device';
import { startPushService } from '../../cases/push/testing/push-service';
import { booksOf } from '../../testing/billing';
import { deskOf } from '../../testing/desk';
import { photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { mailSettings, startMailServer } from '../../testing/mail-server';
import { isIntact } from '../../testing/poppler';
import { DAY, HOUR, openPortal } from '../../testing/portal';
import { runSql } from '../../testing/run-sql';
import { archives, expectWhole, unpack } from './testing/installations';

describe.each(archives)('%s', (archive) => {
  test('its data folder opens whole, and takes new work', async () => {
    const { folder, recorded } = await unpack(archive);
    const { encryptionKey } = recorded;
    await expectWhole(await openPortal({ local: true, dataDir: join(folder, 'data'), encryptionKey }), recorded);
  });

  test('its backup restores whole, and takes new work', async () => {
    const { folder, recorded } = await unpack(archive);
    const portal = await openPortal();
    await restoreInto(portal, { file: join(folder, 'backup.tar'), oldKey: recorded.encryptionKey });
    await expectWhole(portal, recorded);
  });
});

test("format 2's documents are encrypted, and its books go on from their last numbers", async () => {
  const { folder, recorded } = await unpack('format-2.tar.gz');
  const portal = await openPortal({
    local: true,
    dataDir: join(folder, 'data'),
    encryptionKey: recorded.encryptionKey,
  });
  portal.setTime(recorded.now);
  expect(new Set((await portal.fileNames()).map((name) => extname(name)))).toEqual(new Set(['.enc']));

  const master = portal.client({ token: recorded.token });
  const partlyPaid = booksOf(master, 2);
  expect((await partlyPaid.receive('1012')).status).toBe(200);
  const { fees, billing } = await partlyPaid.read();
  expect(fees).toMatchObject({ collected: '1400.00', balance: '0.00' });
  expect(billing.documents.at(-1)).toMatchObject({ number: 'RCT-000004', total: '1012.00' });
  const [agreement] = (await master.read(1)).agreement;
  expect(isIntact((await master.open(agreement)).answer.content)).toBe(true);
});

test('the mail and the pushes that wait in format 1 are sent after the upgrade, and no job stays due in years', async () => {
  const { folder, recorded } = await unpack('format-1.tar.gz');
  const dataDir = join(folder, 'data');
  const now = Date.parse(recorded.now);
  const service = await startPushService();
  onTestFinished(service.close);
  const { endpoint, keys } = newDevice(`${service.origin}/phone`).subscription;
  const old = (statement, ...values) => runSql({ dataDir }, statement, values);
  old("update cases set customer_email = 'nurul@example.test' where id = 22");
  old('delete from outbox');
  old(
    "insert into outbox values (1, 'tracking_link', 22, 6, ?, ?), (2, 'password_reset', 1, 0, ?, ?)",
    now + 3e6,
    now,
    now,
    now,
  );
  old('update jobs set next_run_at = next_run_at + 1e11');
  old('insert into push_subscriptions values (3, ?, ?, ?, 0)', endpoint, keys.p256dh, keys.auth);

  const mailbox = await startMailServer();
  const portal = await openPortal({ local: true, dataDir, pushOrigins: [service.origin], ...mailSettings(mailbox) });
  portal.setTime(recorded.now);
  await portal.backend.runDueTasks();
  expect(mailbox.mails.map(({ to }) => to.text).sort()).toEqual(
    [recorded.reads['/me'].data.email, 'nurul@example.test'].sort(),
  );
  expect(service.received).toHaveLength(1);
  expect(portal.sql('select max(due_at) as latest from tasks')).toEqual([{ latest: now + HOUR }]);
});

test("format 1's payout and unanswered request are not mailed after the upgrade, and a new approval is", async () => {
  const { folder, recorded } = await unpack('format-1.tar.gz');
  const dataDir = join(folder, 'data');
  const old = (statement, ...values) => runSql({ dataDir }, statement, values);
  old("update cases set customer_email = 'nurul@example.test' where erased_at is null");
  old('delete from outbox');
  old("insert into document_requests values (901, 22, 'epf', null, null, null, ?)", Date.parse(recorded.now));
  const [paidOut, submitted] = [1, 10];

  const mailbox = await startMailServer();
  const portal = await openPortal({ local: true, dataDir, ...mailSettings(mailbox) });
  portal.setTime(recorded.now);
  await portal.runFor(6 * DAY, DAY / 2);
  const master = portal.client({ token: recorded.token });
  expect((await master.move(paidOut, 'loan_disbursed', { comment: 'Corrected' })).status).toBe(200);
  await master.move(submitted, 'loan_approved', { comment: 'Approved' });
  await portal.runFor(HOUR);
  expect(mailbox.mails.map(({ text }) => text)).toEqual([expect.stringContaining(`#${submitted} has been approved`)]);
});

test("format 1's keys still count once, its payments get their people, and an undone one is paired", async () => {
  const { folder, recorded } = await unpack('format-1.tar.gz');
  const dataDir = join(folder, 'data');
  const now = Date.parse(recorded.now);
  const old = (statement, ...values) => runSql({ dataDir }, statement, values);
  const body = { customer_name: 'Nurul', referral: 'SitiAminah', consent: true };
  const hash = (text) => createHash('sha256').update(text).digest('base64url');
  old(
    'insert into idempotency_keys values (?, ?, 22, ?)',
    hash('old-key'),
    hash(`old-key${JSON.stringify(body)}`),
    now,
  );
  for (const [sen, at] of [
    [1000, now - 9000],
    [-1000, now - 5001],
    [2000, now],
  ]) {
    old("insert into fee_payments (case_id, amount_sen, paid_on, created_at) values (22, ?, '2026-01-01', ?)", sen, at);
  }
  old(
    "insert into case_events (case_id, kind, status, move, changes, created_at) values (22, 'status', 'new', 'undo', ?, ?)",
    JSON.stringify({ money: { fee_collected: { from: 1000, to: 0 } } }),
    now - 5000,
  );

  const portal = await openPortal({ local: true, dataDir });
  portal.setTime(recorded.now);
  const repeat = await portal.client().call('POST /loans', { body, headers: { 'idempotency-key': 'old-key' } });
  expect(repeat.data.id).toBe(22);
  const master = portal.client({ token: recorded.token });
  const { fees } = (await master.call('GET /loans/{id}/desk', { params: { id: 22 } })).data;
  expect(fees.payments).toMatchObject([
    { amount: '10.00', is_reversed: true },
    { amount: '20.00', is_reversed: false },
  ]);
  const people = 'lead_id, branch_id, assignee_id, assignee_branch_id';
  expect(portal.sql(`select case_id, ${people} from fee_payments except select id, ${people} from cases`)).toEqual([]);

  // Which parts changed before the upgrade is not known, so any older copy is refused.
  const { version } = await master.read(1);
  expect((await master.edit(1, { mother_name: 'Salmah', version: version - 1 })).status).toBe(409);
  expect((await master.edit(1, { mother_name: 'Salmah', version })).status).toBe(200);
});

test("format 1's requests for one type become one, which names its file and answers to either id", async () => {
  const { folder, recorded } = await unpack('format-1.tar.gz');
  const dataDir = join(folder, 'data');
  const old = (statement, ...values) => runSql({ dataDir }, statement, values);
  const [file] = old('select id, name, document_type as type from files where case_id = 22');
  old('delete from document_requests where case_id = 22');
  old("insert into document_requests values (901, 22, ?, 'Both sides', null, null, 0)", file.type);
  old("insert into document_requests values (902, 22, ?, 'Blurred', ?, null, 0)", file.type, file.id);

  const portal = await openPortal({ local: true, dataDir });
  portal.setTime(recorded.now);
  const master = portal.client({ token: recorded.token });
  const listed = async () => (await master.call('GET /loans/{id}/requests', { params: { id: 22 } })).data;
  expect(await listed()).toMatchObject([{ id: 901, notes: [{ file_name: null }, { file_name: file.name }] }]);

  const [{ token }] = portal.sql('select token from tracking_links where case_id = 22');
  const send = (sent) =>
    portal.client().attempt('POST /tracking/{token}/requests/{id}', { params: { token, id: 902 }, file: sent });
  const { content } = (await master.open(`/api/documents/${file.id}`)).answer;
  expect((await send(new File([content], file.name))).answer.problem).toBe('file_turned_down');
  await send(await photo('new.jpg', { background: 'orange' }));
  expect(await listed()).toMatchObject([{ id: 901, received: 1 }]);
});

test("format 1's spellings of one bank become one lender without rules, beside the usual ones", async () => {
  const { folder, recorded } = await unpack('format-1.tar.gz');
  const dataDir = join(folder, 'data');
  for (const bank of ['AEON CREDIT', 'Aeon Credit', 'Aeon Credit', 'aeon-credit\ufe0f', 'Bsn']) {
    const columns = 'case_id, bank, submitted_on, outcome, created_at';
    runSql({ dataDir }, `insert into bank_submissions (${columns}) values (22, ?, '2026-01-01', 'pending', 0)`, [bank]);
  }

  const portal = await openPortal({ local: true, dataDir });
  portal.setTime(recorded.now);
  const master = portal.client({ token: recorded.token });
  const { submissions } = (await master.call('GET /loans/{id}/desk', { params: { id: 22 } })).data;
  expect(submissions.slice(-5).map(({ bank }) => bank)).toEqual([...Array(4).fill('Aeon Credit'), 'BSN']);
  expect(await master.all('GET /loans', { bank: 'aeon credit' })).toMatchObject([{ id: 22 }]);
  const namesOf = async (user) => (await user.call('GET /lenders')).data.map(({ name }) => name);
  expect(await namesOf(master)).toEqual(
    expect.arrayContaining(['Aeon Credit', ...(await namesOf((await openFirm()).master))]),
  );
  expect(
    portal.sql('select name, name_key from lender_names').filter(({ name, name_key }) => lenderKey(name) !== name_key),
  ).toEqual([]);
});

test("format 1's unpaid fees are owed, and its payments have no receipt and earn nothing", async () => {
  const { folder, recorded } = await unpack('format-1.tar.gz');
  const dataDir = join(folder, 'data');
  // Each case gets a fee, of which RM 0.00, 50.00 or 100.00 is neither paid nor written off.
  const fees =
    'select id, fee_sen + 2000 + id % 3 * 5000, 2000 from cases where id not in (select case_id from agreed_fees)';
  runSql({ dataDir }, `insert into agreed_fees ${fees}`, []);
  const portal = await openPortal({ local: true, dataDir });
  portal.setTime(recorded.now);
  const master = portal.client({ token: recorded.token });
  const recount = {};
  for (const status_group of ['disbursed', 'fee_in_process', 'fees_collected']) {
    for (const { id } of await master.all('GET /loans', { status_group })) {
      const { fees, billing } = await deskOf(master, id).read();
      if (Number(fees.balance) > 0) recount[id] = fees.balance;
      expect(billing.documents).toEqual([]);
    }
  }
  expect(recount).not.toEqual({});
  expect(Object.fromEntries((await master.all('GET /owed')).map(({ id, balance }) => [id, balance]))).toEqual(recount);
  expect((await master.call('GET /commissions')).data.people).toEqual([]);
});

test("format 1's own notice stays, its standard one is followed by today's, and no consent changes", async () => {
  const { folder, recorded } = await unpack('format-1.tar.gz');
  const portal = await openPortal({ local: true, dataDir: join(folder, 'data') });
  portal.setTime(recorded.now);
  const master = portal.client({ token: recorded.token });
  const notices = () => portal.sql('select en, ms, user_id from privacy_notices order by id');
  const consents = () => portal.sql('select id, privacy_notice_id from cases order by id');
  const [standard, own] = notices();
  const consentsBefore = consents();
  await portal.backend.runDueTasks();
  expect(notices()).toEqual([standard, own]);

  await master.call('POST /privacy-notices', { body: standard });
  await portal.runFor(2 * HOUR, HOUR);
  const todays = standardPrivacyNotice((await master.call('GET /business')).data);
  expect(notices()).toEqual([standard, own, { ...standard, user_id: own.user_id }, { ...todays, user_id: null }]);
  expect(consents()).toEqual(consentsBefore);
});
