import { freePort } from '../../scripts/free-port.mjs';
import { startCaddy } from '../../scripts/services/caddy.mjs';
import { startPgBouncer } from '../../scripts/services/pgbouncer.mjs';
import { expect, visit } from '../support/fixtures';
import { pdf } from '../support/sample-files';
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
import { test } from './daemons';

const TEN_MB = 10 * 1024 * 1024;

test.use({ ignoreHTTPSErrors: true });

test('the main story, between deploy/Caddyfile and PgBouncer', async ({ page, browser, daemon, remote, ownPortal }) => {
  const PORT = await freePort();
  const caddy = await daemon(startCaddy, PORT);
  const pooler = await daemon(startPgBouncer, remote.DATABASE_URL, 'transaction');
  const settings = { ...remote, DATABASE_URL: pooler.url, PORT, APP_URL: caddy.url, TRUST_PROXY: '1' };
  const portal = await ownPortal(['start'], settings);
  const { request } = page;

  await setUp(page, setupLink(portal));
  const link = await copyLink(page);
  expect(link).toBe(`${caddy.url}/new-application/?ref=FaridHassan`);
  expect(await apply(browser, link)).toBe(1);
  await openFromApplications(page);
  await takeToFeesCollected(page);
  const answer = await visit(page, `${caddy.url}/portal`);
  await expectFinishedCase(page);

  await test.step('it is HTTPS alone', async () => {
    expect(answer.headers()['strict-transport-security']).toContain('max-age=');
    expect(new Set((await page.context().cookies()).map(({ secure }) => secure))).toEqual(new Set([true]));
    const plain = await request.get(`${caddy.plainUrl}/portal`, { maxRedirects: 0 });
    expect([plain.status(), plain.headers().location]).toEqual([308, expect.stringMatching(/^https:.*\/portal$/)]);
  });

  await test.step("10 MB pass both ways, and more gets the portal's own message", async () => {
    const upload = async (size) =>
      request.post(`${caddy.url}/api/loans/upload-document`, { multipart: { file: await pdf('scan.pdf', { size }) } });
    const { url } = await (await upload(TEN_MB)).json();
    expect(await (await request.get(new URL(url, caddy.url).href)).body()).toHaveLength(TEN_MB);
    const refused = await upload(TEN_MB + 1);
    expect([refused.status(), (await refused.json()).message]).toEqual([413, 'File size is larger than limit of 10MB']);
  });

  await test.step('a visitor cannot name another address', async () => {
    const headers = { 'x-forwarded-for': '203.0.113.9' };
    await expect(await request.post(`${caddy.url}/api/login`, { data: owner, headers })).toBeOK();
    const { data: logins } = await (await request.get(`${caddy.url}/api/devices`)).json();
    expect(new Set(logins.map(({ address }) => address))).toEqual(new Set(['127.0.0.1']));
  });

  await test.step("a request that fails leaves no IC number in Caddy's log", async () => {
    await portal.stop();
    const search = `${caddy.url}/api/loans?search=900101145678`;
    expect((await request.get(search, { headers: { referer: search } })).status()).toBe(502);
    await expect.poll(caddy.output).toContain('connection refused');
    expect(caddy.output()).not.toContain('900101145678');
  });
});
