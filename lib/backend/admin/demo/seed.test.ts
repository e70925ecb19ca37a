import { afterAll, expect, test } from 'vitest';
import { fieldNames } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import { nextStatuses } from '@/lib/domain/pipeline';
import { statusGroupKeys } from '@/lib/domain/status-groups';
import { statusKeys } from '@/lib/domain/statuses';
import { deskOf } from '../../testing/desk';
import { openFirm } from '../../testing/firm';
import { openPortal } from '../../testing/portal';

const password = 'demo password';
const progress = [];
const portal = await openPortal({ shared: true });
await portal.backend.seedDemo({ cases: 300, password, onProgress: (done) => progress.push(done) });
const logIn = (name) => portal.logIn(`${name}@demo.test`, password);
const master = await logIn('master');
afterAll(() => portal.close());

test('the five logins have their roles, cases and notifications', async () => {
  const users = await Promise.all(['master', 'assistant', 'manager', 'agent', 'agent2'].map(logIn));
  const [, , manager, agent, agent2] = users;
  expect(users.map((user) => user.roles[0])).toEqual(['master', 'assistant_master', 'manager', 'agent', 'agent']);
  expect([agent.referral_code, agent.branch]).toEqual(['SitiAminah', manager.branch]);
  expect(agent2.branch).not.toEqual(manager.branch);
  for (const user of users) {
    expect((await user.all('GET /my-cases')).length, user.email).toBeGreaterThan(0);
    expect((await user.all('GET /notifications')).length, user.email).toBeGreaterThan(0);
  }
});

test('every status occurs, and the cards agree with the lists', async () => {
  const rows = await master.all('GET /loans');
  expect([rows.length, progress.at(-1)]).toEqual([300, 300]);
  expect(new Set(rows.map((row) => row.status))).toEqual(new Set(statusKeys));
  for (const script of [/\p{Script=Han}/u, /\p{Script=Tamil}/u])
    expect(rows.map((row) => row.customer_name).join()).toMatch(script);
  const manager = await logIn('manager');
  const overview = await manager.overview();
  for (const status_group of statusGroupKeys) {
    expect(await manager.all('GET /loans', { status_group })).toHaveLength(overview[status_group]);
  }
});

test('every case passes the form, and its log follows the pipeline up to its status', async () => {
  const seenIcs = new Set();
  for (let id = 1; id <= 300; id++) {
    const found = await master.read(id);
    expect(parseFields(fieldNames, found, '2026-06-15').problems).toEqual({});
    expect(found.is_repeating).toBe(seenIcs.has(found.customer_id_card_no));
    seenIcs.add(found.customer_id_card_no);

    let status = 'new';
    for (const entry of found.comments.toReversed().filter(({ kind }) => kind === 'status')) {
      expect(nextStatuses({ status, cancelledFrom: null })).toContain(entry.status);
      status = entry.status;
    }
    expect(status).toBe(found.status);
    expect(found.comments[0].created_at < '2026-06-15T04:00').toBe(true);
  }
  expect(portal.sql('select sum(amount_sen) as sen from fee_payments')).toEqual(
    portal.sql('select sum(fee_sen) as sen from cases'),
  );
  for (const { url } of (await master.read(300)).files) expect((await master.open(url)).status).toBe(200);
});

test('a second run adds nothing but takes the new password, and a real business is refused', async () => {
  const small = await openPortal();
  expect(await small.backend.seedDemo({ cases: 0, password })).toBe('seeded');
  expect(await small.backend.seedDemo({ cases: 5, password: 'another one' })).toBe('already_seeded');
  expect(await (await small.logIn('master@demo.test', 'another one')).all('GET /loans')).toEqual([]);

  const real = await openFirm();
  await expect(real.portal.backend.seedDemo({ cases: 5, password })).rejects.toThrow('real business');
});

test('every part of the desk occurs, and agrees with its case', async () => {
  const seen = new Set();
  for (let id = 1; id <= 300; id++) {
    const { submissions, fees, affordability, follow_up, earlier_cases } = await deskOf(master, id).read();
    const { approved_loan_amount, fee_collected } = await master.read(id);
    const accepted = submissions.find(({ offer_answer }) => offer_answer === 'accepted');
    expect(accepted?.offer_amount ?? '0.00').toBe(approved_loan_amount);
    expect(fees.payments.reduce((sum, { amount }) => sum + Number(amount), 0).toFixed(2)).toBe(fee_collected);

    const parts = {
      estimate: affordability,
      earlier: earlier_cases.length,
      due: follow_up?.date === '2026-06-15',
      planned: follow_up?.date > '2026-06-15',
      twoBanksOpen: submissions.filter(({ outcome }) => outcome === 'pending').length > 1,
      rejectedAndApproved: accepted && submissions.some(({ outcome }) => outcome === 'rejected'),
      owed: Number(fees.balance) > 0,
      instalments: fees.payments.length > 1,
      writtenOff: Number(fees.written_off) > 0,
    };
    for (const [part, occurs] of Object.entries(parts)) if (occurs) seen.add(part);
  }
  expect([...seen].sort().join(' ')).toBe(
    'due earlier estimate instalments owed planned rejectedAndApproved twoBanksOpen writtenOff',
  );
});

test('the books have every kind of paper, a slip to check, and a fee that the lender pays', async () => {
  expect(portal.sql('select distinct kind, payer from billing_documents order by kind, payer')).toEqual([
    { kind: 'credit_note', payer: 'client' },
    { kind: 'invoice', payer: 'client' },
    { kind: 'invoice', payer: 'lender' },
    { kind: 'receipt', payer: 'client' },
  ]);
  const [{ case_id }] = portal.sql("select case_id from billing_documents where kind = 'credit_note'");
  const { fees, billing } = await deskOf(master, case_id).read();
  expect(fees.payer).toBe('lender');
  expect(billing.documents.map(({ number, total }) => [number.split('-')[0], total])).toEqual(
    ['INV', 'CN', 'INV'].map((kind) => [kind, fees.agreed]),
  );
  expect((await master.all('GET /owed')).find(({ id }) => id === case_id).balance).toBe(fees.agreed);
  expect(portal.sql('select state, payer from payment_slips join agreed_fees using (case_id)')).toEqual([
    { state: 'waiting', payer: 'client' },
  ]);
});
