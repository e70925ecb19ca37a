import { afterAll, beforeAll, expect, test } from 'vitest';
import { callPath, splitKey } from '@/lib/contract/calls';
import { endpointKeys, endpoints } from '@/lib/contract/table';
import { type Firm, openFirm } from './testing/firm';
import { samples } from './testing/samples';

const ODD_TEXTS = [
  '0',
  '-1',
  '1e5',
  '9'.repeat(30),
  '2999-12-31',
  '1000-01-01',
  '\0',
  '%',
  '"',
  '#',
  '__proto__',
  '😀',
];
const ODD_VALUES = [null, true, -1, 1e30, [], [null], ['x'], {}, '', '\0', '\ud800', '__proto__', 'x'.repeat(6000)];

let firm: Firm;
beforeAll(async () => {
  firm = await openFirm({ shared: true, rateLimits: false });
});
afterAll(() => firm.portal.close());

const withPart = (part) => endpointKeys.filter((key) => endpoints[key][part]);
const sampleOf = async (key) => (await samples[key].request?.(firm)) ?? {};
const json = { 'content-type': 'application/json' };

test.each(withPart('body'))('%s refuses a body that is no JSON object', async (key) => {
  const path = callPath(key, await sampleOf(key));
  const statusFor = async (body, headers = json) =>
    (await firm.master.send(splitKey(key).method, path, { body, headers })).status;
  for (const body of ['', '{', '[]', 'null', '"text"']) expect(await statusFor(body), body).toBe(400);
  expect(await statusFor('a=1', { 'content-type': 'application/x-www-form-urlencoded' })).toBe(415);
  expect(await statusFor(JSON.stringify({ padding: 'x'.repeat(256 * 1024) }))).toBe(413);
});

test.each(withPart('body'))('%s takes or refuses any value in any field, and never fails', async (key) => {
  const sample = await sampleOf(key);
  for (const field of Object.keys(endpoints[key].body.shape)) {
    for (const value of ODD_VALUES) {
      const { status } = await firm.master.attempt(key, { ...sample, body: { ...sample.body, [field]: value } });
      expect(status, `${field}: ${JSON.stringify(value).slice(0, 20)}`).toBeLessThan(500);
    }
  }
});

test.each(withPart('query'))('%s takes or refuses any query, and never fails', async (key) => {
  const sample = await sampleOf(key);
  for (const name of Object.keys(endpoints[key].query.shape)) {
    for (const value of ODD_TEXTS) {
      const { status } = await firm.master.attempt(key, { ...sample, query: { ...sample.query, [name]: value } });
      expect(status, `${name}=${value}`).toBeLessThan(500);
    }
  }
});

test.each(withPart('params'))('%s knows no odd id', async (key) => {
  const sample = await sampleOf(key);
  for (const name of Object.keys(endpoints[key].params.shape)) {
    for (const id of [...ODD_TEXTS, '999999', 'a/b']) {
      const { status } = await firm.master.attempt(key, { ...sample, params: { ...sample.params, [name]: id } });
      // A part of a case that is not there may have been removed meanwhile, which is a conflict.
      expect(name !== 'id' && id === '999999' ? [404, 409] : [404], `${name}=${id}`).toContain(status);
    }
  }
});

test('an unknown path, a wrong method and a broken upload are refused', async () => {
  const { send } = firm.master;
  const upload = (body, type) => send('POST', '/loans/upload-document', { body, headers: { 'content-type': type } });
  expect((await send('GET', '/nothing')).status).toBe(404);
  expect((await send('DELETE', '/loans/1')).status).toBe(405);
  expect((await send('GET', '/loans/%E0%A4')).status).toBe(400);
  expect((await upload('{}', 'application/json')).status).toBe(415);
  expect((await upload('--x\r\ncut', 'multipart/form-data; boundary=x')).status).toBe(400);
});
