import sharp from 'sharp';
import { wholeBrowser } from './support/browsers';
import { expect, logIn, test, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { press } from './support/screens';
import { applyTo, dataOf, hire, openBranch } from './support/team';

test.use({ ...wholeBrowser, serviceWorkers: 'allow' });

const workerUrl = (page) => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);

async function visitWithWorker(page, url) {
  await visit(page, url);
  await expect.poll(() => workerUrl(page)).toBe(new URL('/sw.js', page.url()).href);
}

function cachedPaths(page) {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

/** Asks the browser's own HTTP cache, and never the network. */
function inHttpCache(page, urls) {
  return page.evaluate(async (asked) => {
    const look = (url) =>
      fetch(url, { cache: 'only-if-cached', mode: 'same-origin' }).then(
        () => [url],
        () => [],
      );
    return (await Promise.all(asked.map(look))).flat();
  }, urls);
}

test('the manifest names the business, and its icons are as large as it says', async ({ page }) => {
  await visitWithWorker(page, '/portal');
  const href = await page.locator('link[rel=manifest]').getAttribute('href');
  const manifest = await (await page.request.get(href)).json();
  const { name } = await dataOf(page.request.get('/api/business'));
  expect(manifest).toMatchObject({ name, display: 'standalone', start_url: '/portal/dashboard' });
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512', '512x512']);
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await sharp(await (await page.request.get(src)).body()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
  const browser = await page.context().newCDPSession(page);
  expect((await browser.send('Page.getAppManifest')).errors).toEqual([]);
});

test('installing fetches the offline page and nothing else ahead', async ({ page }) => {
  await visitWithWorker(page, '/portal');
  expect(await cachedPaths(page)).toEqual(['/offline.html']);
});

test('no page, answer or document is in any cache, before or after sign-out', async ({ page, apiAs }) => {
  const master = await apiAs('master');
  const id = await applyTo(await apiAs(), await hire(master, await openBranch(master)));
  const [idCard] = (await dataOf(master.get(`/api/loans/${id}`))).id_card;
  const asked = new Set();
  page.on('request', (request) => request.method() === 'GET' && asked.add(request.url()));

  await visitWithWorker(page, '/portal');
  await logIn(page.request, 'master');
  for (const path of ['dashboard', 'customer-profile', `application/edit/${id}`, `application/view-documents/${id}`]) {
    await visit(page, `/portal/${path}`);
  }
  for (const url of [idCard, `${idCard}?size=thumb`, `/api/loan/${id}/pdf`, '/api/loans/toExcel', '/api/me']) {
    expect(await page.evaluate(async (file) => (await (await fetch(file)).blob()).size, url)).toBeGreaterThan(100);
  }
  await visit(page, '/portal/profile');
  await page.getByRole('link', { name: 'Applications' }).click();
  await press(page, 'Refresh');
  await page.getByRole('button', { name: /^More/ }).click();

  const privateUrls = [...asked].filter((url) => /^\/(portal|api)\b/.test(new URL(url).pathname));
  async function expectOnlyStaticAssets() {
    const cached = await cachedPaths(page);
    expect(cached.filter((path) => !path.startsWith('/_next/static/'))).toEqual(['/offline.html']);
    expect(cached.length).toBeGreaterThan(5);
    expect(await inHttpCache(page, privateUrls)).toEqual([]);
  }
  await expectOnlyStaticAssets();
  await press(page, 'Sign Out');
  await expect(page.getByRole('button', { name: 'Login' })).toBeVisible();
  await expectOnlyStaticAssets();
});

test('with the server out of reach a page gives way to the offline page, which tries it again', async ({
  page,
  ownPortal,
}) => {
  const portal = await ownPortal(['demo', '--cases', '5']);
  const address = `${portal.url}/portal/forgot-password`;
  await visitWithWorker(page, address);
  await portal.stop();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('No connection');
  await expect(page.locator('script')).toHaveCount(0);
  await expectGoodLooks(page, 'offline');

  await portal.start();
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Forgot Password');
  await expect(page).toHaveURL(address);
});
