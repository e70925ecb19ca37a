import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { endpointKeys, endpoints } from '@/lib/contract/table';
import { openDump } from './testing/dump';
import { photo } from './testing/files';
import { type Firm, openFirm, PASSWORD, setupForm } from './testing/firm';
import { callerFor } from './testing/one-customer';
import { openPortal } from './testing/portal';
import { samples } from './testing/samples';

let firm: Firm;
let dump: Awaited<ReturnType<typeof openDump>>;

beforeAll(async () => {
  firm = await openFirm({ shared: true, rateLimits: false, pushOrigins: ['https://push.test'] });
  dump = await openDump(firm.portal);
});

afterAll(async () => {
  await dump.close();
  await firm.portal.close();
});

// Set-up needs a portal without a firm, and has a test of its own.
const writes = endpointKeys.filter((key) => !key.startsWith('GET ') && key !== 'POST /setup');
const declaring = (part, ...values) => writes.filter((key) => values.includes(endpoints[key][part]));

/** A request that succeeds, and the way to send it with changes. */
async function prepare(key) {
  const { request, succeeding, endsLogin } = samples[key];
  const { caller: given, ...sample } = (await (succeeding ?? request)?.(firm)) ?? {};
  const usual = callerFor(firm, key);
  const caller = given ?? (endsLogin ? await firm.portal.logIn(usual.email, PASSWORD) : usual);
  const send = ({ body, query, headers, file = sample.file } = {}) =>
    caller.attempt(key, {
      ...sample,
      file,
      body: sample.body && { ...sample.body, ...body },
      query: { ...sample.query, ...query },
      headers: { ...sample.headers, ...headers },
    });
  return { sample, caller, send };
}

const withNewKey = () => ({ headers: { 'idempotency-key': randomUUID() } });
const sizesOf = (tables) => Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, rows.length]));

describe('sent twice', () => {
  test.each(declaring('repeat', 'once'))('%s changes nothing more, and gives the same answer', async (key) => {
    const { send, caller, sample } = await prepare(key);
    const keyed = withNewKey();
    const first = await send(keyed);
    expect(first.status, first.answer.message).toBe(200);
    const saved = await dump.read();
    const second = await send(keyed);
    expect(await dump.read()).toEqual(saved);
    // A repeat is authorised again, and that login is over.
    if (samples[key].endsLogin) return expect(second.status).toBe(401);
    expect(second.answer).toEqual(first.answer);
    const query = { key: keyed.headers['idempotency-key'] };
    expect((await caller.call('GET /writes', { query, headers: sample.headers })).data).toEqual(first.answer);
    expect((await firm.colleague.call('GET /writes', { query })).data).toBeNull();
  });

  test.each(declaring('repeat', 'once').filter((key) => !samples[key].endsLogin))(
    '%s counts once when both come at once',
    async (key) => {
      const { send } = await prepare(key);
      const keyed = withNewKey();
      const before = sizesOf(await dump.read());
      const [one, other] = await Promise.all([send(keyed), send(keyed)]);
      expect([one.status, other.answer]).toEqual([200, one.answer]);
      const after = sizesOf(await dump.read());
      expect(after.write_keys - before.write_keys).toBeLessThanOrEqual(1);
      expect(after.case_events - before.case_events).toBeLessThanOrEqual(1);
    },
  );

  test.each(declaring('repeat', 'secret'))('%s keeps nothing of its answer', async (key) => {
    const { send } = await prepare(key);
    const keyed = withNewKey();
    const { write_keys } = await dump.read();
    const first = await send(keyed);
    expect(first.status).toBe(200);
    // A set-up that is under way shows its key again, whatever the request's own.
    firm.portal.sql('update logins set pending_secret = null');
    expect((await send(keyed)).answer).not.toEqual(first.answer);
    expect((await dump.read()).write_keys).toEqual(write_keys);
  });

  test.each(declaring('repeat', 'reads'))('%s changes nothing at all', async (key) => {
    const { send } = await prepare(key);
    const keyed = withNewKey();
    const before = await dump.read(['access_trail']);
    expect([(await send(keyed)).status, (await send(keyed)).status]).toEqual([200, 200]);
    expect(await dump.read(['access_trail'])).toEqual(before);
  });

  test('POST /setup works once, whatever the key', async () => {
    const portal = await openPortal();
    const request = { body: { ...setupForm, token: await portal.backend.newSetupToken() }, ...withNewKey() };
    await portal.client().call('POST /setup', request);
    expect((await portal.client().refused('POST /setup', request)).code).toBe('link_expired');
  });
});

describe('from a stale copy', () => {
  const caseVersion = async ({ master }, { params }) => (await master.read(params.id)).version;
  const stored = () => dump.read(['access_trail']);

  async function overtaken(key) {
    const { rival, version: readVersion = caseVersion } = samples[key];
    expect(rival, 'its sample needs a rival').toBeDefined();
    const { sample, send } = await prepare(key);
    const versionNow = () => endpoints[key].stale === 'version' && readVersion(firm, sample);
    const seen = await versionNow();
    if (typeof rival === 'function') await rival(firm, sample);
    else expect((await send({ body: rival })).status).toBe(200);
    return { send, seen, versionNow };
  }

  test.each(declaring('stale', 'version'))(
    '%s overwrites nothing newer, and goes through once that is seen',
    async (key) => {
      const { send, seen, versionNow } = await overtaken(key);
      const at = (version) => (endpoints[key].body ? { body: { version } } : { query: { version } });
      const before = await stored();
      expect((await send(at(seen))).status).toBe(samples[key].isMerged ? 200 : 409);
      expect(await stored()).toEqual(before);
      expect((await send(at(await versionNow()))).status).toBe(200);
      expect(await stored()).not.toEqual(before);
    },
  );

  test.each(declaring('stale', 'guarded'))('%s leaves alone what has moved on', async (key) => {
    const { send } = await overtaken(key);
    const before = await stored();
    expect((await send()).status).toBeLessThan(500);
    expect(await stored()).toEqual(before);
  });

  test.each(declaring('stale', 'adds', 'own'))('%s takes away nothing that a colleague has just saved', async (key) => {
    const { send, sample } = await prepare(key);
    const before = await stored();
    await firm.agent.note(key.includes('/loans/{id}') ? sample.params.id : await firm.apply(), 'Called');
    const theirs = await dump.read(['access_trail', 'tasks', 'case_totals', 'report_totals']);
    expect((await send()).status).toBe(200);
    const after = await stored();
    for (const [table, rows] of Object.entries(theirs)) {
      expect(after[table], table).toEqual(expect.arrayContaining(rows.filter((row) => !before[table].includes(row))));
    }
  });
});

describe('a key', () => {
  const note = (user, id, content, keyed) =>
    user.attempt('POST /loans/{id}/notes', { params: { id }, body: { content }, ...keyed });

  test('with another body or file is refused', async () => {
    const [id, keyed] = [await firm.apply(), withNewKey()];
    await note(firm.agent, id, 'Called', keyed);
    const upload = async (background) =>
      firm.agent.attempt('POST /loans/upload-document', { file: await photo('ic.jpg', { background }), ...keyed });
    await upload('red');
    for (const { status, answer } of [await note(firm.agent, id, 'Visited', keyed), await upload('blue')]) {
      expect([status, Object.keys(answer.errors)]).toEqual([422, ['idempotency_key']]);
    }
  });

  test('belongs to its caller and call, and is not used up by a refusal', async () => {
    const [id, other, keyed] = [await firm.apply(), await firm.apply(), withNewKey()];
    expect(
      (
        await firm.agent.attempt('PATCH /loans/{id}/update-status', {
          params: { id },
          body: { status: 'appeal' },
          ...keyed,
        })
      ).status,
    ).toBe(422);
    await firm.agent.call('PATCH /loans/{id}/update-status', {
      params: { id },
      body: { status: 'submitted' },
      ...keyed,
    });
    for (const [user, caseId] of [
      [firm.agent, id],
      [firm.manager, id],
      [firm.agent, other],
    ])
      await note(user, caseId, 'Called', keyed);
    const notes = async (caseId) => (await firm.master.read(caseId)).comments.filter(({ kind }) => kind === 'note');
    expect([(await notes(id)).length, (await notes(other)).length]).toEqual([2, 1]);
  });

  test('gives nothing to someone who has lost sight of the case', async () => {
    const [id, keyed] = [await firm.apply(), withNewKey()];
    const request = { params: { id }, body: {}, ...keyed };
    await firm.agent.call('POST /loans/{id}/tracking-link', request);
    await firm.master.call('PATCH /loans/{id}/lead', { params: { id }, body: { user_id: firm.stranger.id } });
    expect((await firm.agent.refused('POST /loans/{id}/tracking-link', request)).status).toBe(404);
    expect((await firm.agent.refused('GET /writes', { query: { key: keyed.headers['idempotency-key'] } })).status).toBe(
      404,
    );
  });

  test('is stored with ids alone', async () => {
    const { write_keys } = await dump.read();
    const values = write_keys.flatMap((row) => Object.values(JSON.parse(JSON.parse(row).receipt) ?? {})).flat();
    expect(values.filter((value) => !/^(\d+|[a-f\d]{40})$/.test(value))).toEqual([]);
    expect(write_keys).not.toEqual([]);
  });
});

test('only the core of a case writes to it, its log and its payments', async () => {
  const writers = [];
  for (const path of await readdir(import.meta.dirname, { recursive: true })) {
    if (!path.endsWith('.ts') || /\.test\.|testing|migrations|demo/.test(path)) continue;
    const source = await readFile(join(import.meta.dirname, path), 'utf8');
    if (/(updateTable|insertInto|deleteFrom)\('(cases|case_events|fee_payments)'/.test(source)) writers.push(path);
  }
  expect(writers.filter((path) => !path.startsWith(join('cases', 'core')))).toEqual([]);
});
