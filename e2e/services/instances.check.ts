import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { expect, visit } from '../support/fixtures';
import { startMailServer } from '../support/mail-server';
import {
  apply,
  copyLink,
  expectFinishedCase,
  openFromApplications,
  owner,
  setUp,
  setupLink,
  takeToFeesCollected,
} from '../support/story';
import { answerOf, hire } from '../support/team';
import { test } from './fixtures';

/** Sends each request to the instance that did not get the one before. */
async function startBalancer(instances) {
  let turn = 0;
  const server = createServer((request, response) => {
    const { port } = instances[turn++ % instances.length];
    const { method, headers, url: path } = request;
    const onward = forward({ host: '127.0.0.1', port, method, headers, path }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://localhost:${server.address().port}`;
}

test('two instances tell the main story in turns, share their limits, and send each mail once', async ({
  page,
  browser,
  playwright,
  remote,
  ownPortal,
}) => {
  const instances = [];
  const url = await startBalancer(instances);
  const mail = await startMailServer();
  const settings = { ...remote, APP_URL: url, SMTP_URL: mail.url, MAIL_FROM: 'portal@teguh.test' };
  // At the same moment, so that both find the database empty and want to migrate it.
  instances.push(...(await Promise.all([1, 2].map(() => ownPortal(['start'], settings)))));

  const links = instances.map(setupLink);
  const firstIsLatest = (await page.request.get(links[0].replace('/setup', '/api/setup'))).ok();
  await setUp(page, links[firstIsLatest ? 0 : 1]);
  expect(await apply(browser, await copyLink(page))).toBe(1);
  await openFromApplications(page);
  await takeToFeesCollected(page);
  await visit(page, `${url}/portal`);
  await expectFinishedCase(page);
  for (const { output } of instances) expect(output).toContain('"path":"/api/loans/1');

  const master = await playwright.request.newContext({
    baseURL: url,
    storageState: await page.context().storageState(),
  });
  const stranger = await playwright.request.newContext({ baseURL: url });
  const emails = [];
  for (let count = 0; count < 8; count++) emails.push((await hire(master, { id: 1 })).email);
  await Promise.all(emails.map((email) => answerOf(stranger.post('/api/password/email', { data: { email } }))));

  const guess = () => stranger.post('/api/login', { data: { ...owner, password: 'a wrong guess' } });
  const statuses = (await Promise.all(Array.from({ length: 14 }, guess))).map((response) => response.status());
  expect(statuses.sort()).toEqual([...Array(10).fill(422), ...Array(4).fill(429)]);

  await expect.poll(() => mail.inbox.length).toBeGreaterThanOrEqual(emails.length);
  // Stopping waits for any mail that is on its way.
  await Promise.all(instances.map((instance) => instance.stop()));
  expect(mail.inbox.map(({ to }) => to.text).sort()).toEqual(emails.sort());
  await mail.close();
});
