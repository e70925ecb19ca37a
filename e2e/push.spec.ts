import { newDevice } from '../lib/backend/cases/push/testing/device';
import { startPushService } from '../lib/backend/cases/push/testing/push-service';
import { wholeBrowser } from './support/browsers';
import { createCase } from './support/cases';
import { expect, logIn, test, visit } from './support/fixtures';
import { dataOf } from './support/team';

test.use({ ...wholeBrowser, serviceWorkers: 'allow', permissions: ['notifications'] });

test('a device opts in, is told of a new case without a name, and opts out', async ({
  page,
  context,
  ownPortal,
  playwright,
}) => {
  const service = await startPushService();
  const portal = await ownPortal(['demo', '--cases', '1'], { PUSH_ORIGINS: service.origin });
  const device = newDevice(`${service.origin}/phone`);
  // Chromium would subscribe at Google's service. Here the local one stands in for it.
  await page.addInitScript((subscription) => {
    PushManager.prototype.subscribe = async () => ({ ...subscription, toJSON: () => subscription });
    PushManager.prototype.getSubscription = async () => null;
  }, device.subscription);
  const request = await playwright.request.newContext({ baseURL: portal.url });
  await logIn(request, 'agent');
  await context.addCookies((await request.storageState()).cookies);
  const isSubscribed = async () => (await dataOf(request.get('/api/push'))).subscribed;

  await visit(page, `${portal.url}/portal/profile`);
  const toggle = page.getByRole('switch', { name: 'Notify me on this device' });
  await toggle.check();
  await expect.poll(isSubscribed).toBe(true);
  await request.post('/api/notifications/read/all');
  await createCase(request);
  await expect.poll(() => service.received.length).toBe(1);

  const devTools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
  );
  await devTools.send('ServiceWorker.enable');
  const data = JSON.stringify(device.decrypt(service.received[0].body));
  const { registrationId } = await registered;
  // Chromium deletes a notification that is listed after it is stored and before it is on display, so this waits.
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.displayed = new Promise((resolve) => {
      self.registration.showNotification = (...notification) => show(...notification).then(resolve);
    });
  });
  await devTools.send('ServiceWorker.deliverPushMessage', { origin: portal.url, registrationId, data });
  const shown = await worker.evaluate(async () => {
    await self.displayed;
    return (await self.registration.getNotifications()).map(({ title, body }) => title + body);
  });
  expect(shown).toEqual(['You have an unread notification']);

  await toggle.uncheck();
  await expect.poll(isSubscribed).toBe(false);
  service.close();
});
