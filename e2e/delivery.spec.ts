import { expect, logIn, test, visit } from './support/fixtures';

const FORM = '/new-application/?ref=SitiAminah';

/** Tailwind begins the sheet with its name, which nothing else on a page has. */
const copiesOfStyles = async (response) => (await response.text()).split('/*! tailwindcss').length - 1;

const isStyled = (page) => page.evaluate(() => getComputedStyle(document.body).margin === '0px');

const keptCookie = async (context) => (await context.cookies()).find(({ name }) => name === 'kept_styles');

function watchSheets(page) {
  const asked = [];
  page.on('request', (request) => request.resourceType() === 'stylesheet' && asked.push(request.url()));
  return asked;
}

test('the style sheet comes once inside a first page, and later pages take it from the cache', async ({
  page,
  context,
}) => {
  const sheets = watchSheets(page);
  expect(await copiesOfStyles(await page.goto(FORM))).toBe(1);
  expect(await isStyled(page)).toBe(true);
  await expect.poll(() => keptCookie(context)).toBeDefined();
  expect(sheets).toEqual([]);

  expect(await copiesOfStyles(await page.goto('/portal'))).toBe(0);
  expect(await isStyled(page)).toBe(true);
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.css')),
  );
  expect(fetched).toMatchObject([{ transferSize: 0 }]);
});

test('a kept style sheet that is gone, and that the line then drops, is fetched again', async ({ page, context }) => {
  await visit(page, FORM);
  await expect.poll(() => keptCookie(context)).toBeDefined();
  // With a route, the browser's cache is not asked.
  await page.route('**/*.css', (route) => route.abort(), { times: 2 });
  const sheets = watchSheets(page);
  await visit(page, '/portal');
  await expect.poll(() => isStyled(page)).toBe(true);
  expect(sheets).toHaveLength(3);
});

test('a first page stays styled while staff move on from it', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/application');
  await page.locator('a[href^="/portal/application/edit/"]').first().click();
  await expect(page).toHaveURL(/edit\/\d+/);
  expect(await isStyled(page)).toBe(true);
});

test("a browser that kept another version's style sheet gets the new one inside the page", async ({ request }) => {
  const response = await request.get(FORM, { headers: { cookie: 'kept_styles=0123456789abcdef.css' } });
  expect(await copiesOfStyles(response)).toBe(1);
});

test('pages and scripts are compressed with what the browser accepts', async ({ request }) => {
  const [, script] = (await (await request.get(FORM)).text()).match(/src="([^"]*chunks\/kit[^"]*\.js)"/);
  for (const encoding of ['br', 'gzip']) {
    for (const path of [FORM, '/sw.js', script]) {
      const response = await request.get(path, { headers: { 'accept-encoding': encoding } });
      expect(response.headers()['content-encoding'], path).toBe(encoding);
    }
  }
});

test('a visitor cannot skip the page guard by claiming to have passed it', async ({ request }) => {
  const claim = { headers: { 'x-page-path': '/portal/branch' }, maxRedirects: 0 };
  const { location } = (await request.get('/portal/my-cases', claim)).headers();
  expect(location).toBe('/portal?next=%2Fportal%2Fmy-cases');
  expect((await request.get('/reset-password', claim)).headers()['content-security-policy']).toContain('nonce-');
});

test("the way back after a login holds nothing of Next's own query", async ({ page, context }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/dashboard');
  const cookies = await context.cookies();
  await page.request.post('/api/logout');
  await context.addCookies(cookies);
  await page.getByRole('navigation').getByRole('link', { name: 'My Cases' }).click();
  await expect(page).toHaveURL('/portal?next=%2Fportal%2Fmy-cases');
});
