import { createPublicKey, verify } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { openFirm, PASSWORD } from '../../testing/firm';
import { MINUTE } from '../../testing/portal';
import { isPushService } from './send';
import { newDevice } from './testing/device';
import { startPushService } from './testing/push-service';

async function subscribedAgent() {
  const service = await startPushService();
  onTestFinished(service.close);
  const firm = await openFirm({ pushOrigins: [service.origin] });
  const device = newDevice(`${service.origin}/phone`);
  await firm.agent.call('PUT /push', { body: device.subscription });
  async function pushed() {
    await firm.portal.backend.runDueTasks();
    return service.received.splice(0);
  }
  return { ...firm, service, device, pushed };
}

const isSubscribed = async (user) => (await user.call('GET /push')).data.subscribed;

test('news reaches the device once, signed, and holds only a count', async () => {
  const { portal, agent, apply, service, device, pushed } = await subscribedAgent();
  const { public_key } = (await agent.call('GET /push')).data;
  expect(await pushed()).toEqual([]);
  await apply();
  await apply();
  await portal.restart();

  const [push, ...others] = await pushed();
  expect([device.decrypt(push.body), others]).toEqual([{ unread: 2 }, []]);
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(push.headers.authorization);
  expect(key).toBe(public_key);
  const [x, y] = [1, 33].map((at) => Buffer.from(key, 'base64url').toString('base64url', at, at + 32));
  const signer = { key: createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } }) };
  expect(
    verify(
      'sha256',
      Buffer.from(signed),
      { ...signer, dsaEncoding: 'ieee-p1363' },
      Buffer.from(signature, 'base64url'),
    ),
  ).toBe(true);
  expect(JSON.parse(Buffer.from(signed.split('.')[1], 'base64url')).aud).toBe(service.origin);
  expect(await pushed()).toEqual([]);
});

test('it is for one device, and ends with its login, with opting out, or when another takes the phone', async () => {
  const { portal, agent, manager, apply, device, pushed } = await subscribedAgent();
  expect(await isSubscribed(await portal.logIn(agent.email, PASSWORD))).toBe(false);
  await manager.call('PUT /push', { body: device.subscription });
  expect([await isSubscribed(agent), await isSubscribed(manager)]).toEqual([false, true]);
  await manager.call('DELETE /push');
  await agent.call('PUT /push', { body: device.subscription });
  await agent.call('POST /logout');
  await apply();
  expect(await pushed()).toEqual([]);
});

test('news that takes the place of an unread one is not pushed, since the count is the same', async () => {
  const { manager, apply, pushed } = await subscribedAgent();
  const id = await apply();
  expect(await pushed()).toHaveLength(1);
  await manager.note(id, 'Please call');
  expect(await pushed()).toEqual([]);
});

test('what was read meanwhile is not pushed', async () => {
  const { agent, apply, pushed } = await subscribedAgent();
  await apply();
  await agent.call('POST /notifications/read/all');
  expect(await pushed()).toEqual([]);
});

test('a failed push is tried again, a redirect is not followed, and a dropped subscription is forgotten', async () => {
  const { portal, agent, apply, service, pushed } = await subscribedAgent();
  await apply();
  for (const status of [503, 307, 410]) {
    expect(await isSubscribed(agent)).toBe(true);
    service.status = status;
    expect((await pushed()).map(({ path }) => path)).toEqual(['/phone']);
    portal.wait(2 * MINUTE);
  }
  expect([await isSubscribed(agent), await pushed()]).toEqual([false, []]);
});

test("it is urgent and has no topic, and a refusal's reason is logged without the device's address", async () => {
  const { portal, apply, service, pushed } = await subscribedAgent();
  Object.assign(service, { status: 403, says: '{"reason":"BadJwtToken","path":"/phone"}' });
  await apply();
  const [{ headers }] = await pushed();
  expect([headers.urgency, headers.topic]).toEqual(['high', undefined]);
  expect(portal.logs.find(({ msg }) => msg === 'push refused')).toMatchObject({
    status: 403,
    reason: '{"reason":"BadJwtToken","path":"/…"}',
  });
});

test('a subscription that could never be pushed to is refused', async () => {
  const { agent, device } = await subscribedAgent();
  const refusal = (change) => agent.refused('PUT /push', { body: { ...device.subscription, ...change } });
  expect((await refusal({ endpoint: 'https://push.example.test/1' })).errors).toHaveProperty('endpoint');
  const keys = { ...device.subscription.keys, p256dh: 'A'.repeat(87) };
  expect((await refusal({ keys })).errors).toHaveProperty('keys');
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-sg2p.notify.windows.com/w/?token=a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example.test/a', false],
  ['https://fcm.googleapis.com@example.test/a', false],
  ['https://localhost/a', false],
])('%s counts as a push service: %s', (endpoint, expected) => {
  expect(isPushService(endpoint, [])).toBe(expected);
});
