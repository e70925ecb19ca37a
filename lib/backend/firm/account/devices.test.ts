import { expect, test } from 'vitest';
import { openFirm, PASSWORD } from '../../testing/firm';
import { DAY, MINUTE } from '../../testing/portal';

const ANDROID =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36';

async function logInFrom(portal, { email }, userAgent) {
  const call = { body: { email, password: PASSWORD }, headers: { 'user-agent': userAgent } };
  const { data } = await portal.client({ address: '192.0.2.9' }).call('POST /login', call);
  return portal.client({ token: data.token });
}

const devicesOf = async (user) => (await user.call('GET /devices')).data;

test('a user sees their own live logins, this one first', async () => {
  const { portal, agent } = await openFirm();
  portal.wait(MINUTE);
  const phone = await logInFrom(portal, agent, ANDROID);
  expect(await devicesOf(agent)).toMatchObject([
    { name: 'Unknown device', is_current: true },
    { name: 'Chrome on Android', is_mobile: true, address: '192.0.2.9', is_current: false },
  ]);
  portal.wait(13 * DAY);
  await devicesOf(phone);
  portal.wait(2 * DAY);
  expect(await devicesOf(phone)).toHaveLength(1);
});

test('one device is signed out, or all the others', async () => {
  const { portal, agent, manager } = await openFirm();
  const others = [await logInFrom(portal, agent, ANDROID), await logInFrom(portal, agent, 'x'.repeat(8000))];
  const statuses = () =>
    Promise.all([agent, manager, ...others].map(async (user) => (await user.attempt('GET /me')).status));
  await agent.call('DELETE /devices/{id}', { params: (await devicesOf(others[0]))[0] });
  expect(await statuses()).toEqual([200, 200, 401, 200]);
  await agent.call('DELETE /devices');
  expect(await statuses()).toEqual([200, 200, 401, 401]);
});
