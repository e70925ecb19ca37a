import { afterAll, beforeAll, expect, test } from 'vitest';
import { mayCall } from '@/lib/contract/endpoint';
import { endpointKeys, endpoints } from '@/lib/contract/table';
import { EVERYONE } from './testing/callers';
import { type Firm, openFirm, PASSWORD } from './testing/firm';
import { samples } from './testing/samples';

let firm: Firm;
beforeAll(async () => {
  firm = await openFirm({ shared: true, rateLimits: false });
});
afterAll(() => firm.portal.close());

function expectedStatus(key, name, role) {
  const { allowed, otherwise = 404 } = samples[key];
  if (allowed.includes(name)) return 200;
  if (samples[key].forbidden?.includes(name)) return 403;
  if (mayCall(endpoints[key], role)) return otherwise;
  return role ? 403 : 401;
}

test.each(endpointKeys)('%s answers each role, a stranger to the case and an anonymous caller rightly', async (key) => {
  expect(samples, 'every endpoint needs a sample request').toHaveProperty([key]);
  const { request, endsLogin } = samples[key];
  for (const name of EVERYONE) {
    const person = firm.people[name];
    const client = person && endsLogin ? await firm.portal.logIn(person.email, PASSWORD) : person;
    const { status } = await (client ?? firm.portal.client()).attempt(key, await request?.(firm));
    expect(status, name).toBe(expectedStatus(key, name, person?.roles[0]));
  }
});

test.each(endpointKeys.filter((key) => endpoints[key].access !== 'public'))(
  '%s refuses a made-up token',
  async (key) => {
    const { code } = await firm.portal.client({ token: 'made-up' }).refused(key, await samples[key].request?.(firm));
    expect(code).toBe('unauthenticated');
  },
);

test('a case that one may not see looks like one that does not exist', async () => {
  const hidden = await firm.stranger.refused('GET /loans/{id}', { params: { id: await firm.apply() } });
  expect(await firm.stranger.refused('GET /loans/{id}', { params: { id: 999_999 } })).toEqual(hidden);
});
