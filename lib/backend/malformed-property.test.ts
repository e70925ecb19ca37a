import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { callPath, splitKey } from '@/lib/contract/calls';
import { answersWithFile } from '@/lib/contract/endpoint';
import { endpointKeys, endpoints } from '@/lib/contract/table';
import { openDump } from './testing/dump';
import { type Firm, openFirm, PASSWORD } from './testing/firm';
import { callerFor } from './testing/one-customer';
import { samples } from './testing/samples';

/** A failed login is meant to leave its entry. */
const MAY_CHANGE = ['access_trail'];
const JSON_TYPE = { 'content-type': 'application/json' };

const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }), fc.double().map(String), fc.bigInt().map(String));
const value = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }), fc.constant(undefined));
const bytes = fc.uint8Array({ maxLength: 200 });
const fieldOf = (schema) => fc.constantFrom(...Object.keys(schema.shape));

let firm: Firm;
let dump: Awaited<ReturnType<typeof openDump>>;
beforeAll(async () => {
  firm = await openFirm({ shared: true, rateLimits: false });
  dump = await openDump(firm.portal);
});
afterAll(async () => {
  await dump.close();
  await firm.portal.close();
});

/** A valid request with one of its parts damaged. `breaks` is set where the contract itself forbids the result. */
function damaged(key, sample) {
  const { params, query, body, upload } = endpoints[key];
  const inField = (part, schema, values) =>
    fc.tuple(fieldOf(schema), values).map(([name, odd]) => {
      const changed = { ...sample[part], [name]: odd };
      const received = part === 'body' ? changed : Object.fromEntries(new URLSearchParams(changed));
      return { ...sample, [part]: changed, breaks: !schema.safeParse(received).success };
    });
  // An empty or dotted segment would make it another call, and an empty filter counts as none.
  const filled = text.filter((odd) => !/^\.*$/.test(odd));
  const header = fc.constantFrom('authorization', 'idempotency-key', 'x-visitor', 'user-agent', 'content-type');
  const ways = [
    fc.tuple(header, fc.string()).map(([name, odd]) => ({ ...sample, headers: { ...sample.headers, [name]: odd } })),
    params && inField('params', params, filled),
    query && inField('query', query, filled),
    body && { weight: 4, arbitrary: inField('body', body, value) },
    body &&
      fc
        .nat(JSON.stringify(sample.body).length - 1)
        .map((end) => ({ ...sample, raw: JSON.stringify(sample.body).slice(0, end), breaks: true })),
    (body || upload) && bytes.map((raw) => ({ ...sample, raw, breaks: true })),
    upload && fc.tuple(bytes, text).map(([content, name]) => ({ ...sample, file: new File([content], name) })),
  ];
  return fc.oneof(...ways.filter(Boolean));
}

function send(caller, key, { raw, headers, breaks, ...call }) {
  if (raw === undefined) return caller.attempt(key, { ...call, headers });
  return caller.send(splitKey(key).method, callPath(key, call), { body: raw, headers: { ...JSON_TYPE, ...headers } });
}

/** Few where there is little to damage, or where each request that passes draws a PDF. */
function runsFor({ params, query, body, upload, answer }) {
  if (answersWithFile(answer)) return 6;
  if (body) return 40;
  return params || query || upload ? 15 : 5;
}

test.each(endpointKeys)('%s never fails on malformed input, and a refusal changes no data', async (key) => {
  const sample = (await samples[key].request?.(firm)) ?? {};
  const caller = samples[key].endsLogin ? await firm.portal.logIn(firm.agent.email, PASSWORD) : callerFor(firm, key);
  let before = await dump.read(MAY_CHANGE);
  const holds = fc.asyncProperty(damaged(key, sample), async (request) => {
    const { status } = await send(caller, key, request);
    const [was, is] = [before, await dump.read(MAY_CHANGE)];
    before = is;
    expect(status).toBeLessThan(500);
    if (request.breaks) expect(status).toBeGreaterThanOrEqual(400);
    if (status >= 400) expect(is).toEqual(was);
  });
  await fc.assert(holds, { seed: 60_123, numRuns: runsFor(endpoints[key]), endOnFailure: true });
});
