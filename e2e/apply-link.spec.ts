import { once } from 'node:events';
import { createServer } from 'node:http';
import { DEMO_LINK } from './support/applicant';
import { expect, test, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';

test('a link without a good code shows no form', async ({ page }) => {
  for (const [link, title] of [
    ['/new-application', 'Referral link is missing'],
    ['/new-application/?ref=%20', 'Referral link is missing'],
    [`/new-application/?ref=${'x'.repeat(1000)}`, 'Invalid referral link'],
    ['/new-application/?ref=Nobody', 'Invalid referral link'],
  ]) {
    await visit(page, link);
    await expect(page.getByRole('heading')).toHaveText(title);
    await expect(page.locator('form')).toHaveCount(0);
  }
  await expectGoodLooks(page, 'apply-invalid-link');
});

test('a code is read without its spaces and in any case', async ({ page }) => {
  await visit(page, '/new-application/?ref=siti%20aminah');
  await expect(page.getByText('Your advisor: Siti Aminah')).toBeVisible();
});

test('WhatsApp finds a preview in the head', async ({ request, demo }) => {
  const business = (await (await request.get('/api/business')).json()).data;
  const html = await (await request.get(DEMO_LINK, { headers: { 'user-agent': 'WhatsApp/2.24' } })).text();
  const head = html.slice(0, html.indexOf('</head>'));
  expect(head).toContain(`<meta property="og:title" content="Loan application · ${business.name}"`);
  expect(head).toMatch(/<meta property="og:description" content="[^"]+Your advisor: Siti Aminah"/);
  expect(head).toContain(`<meta property="og:image" content="${demo.url}/icons/preview.png"`);
});

test('a rate limit gives "try again", not an invalid link', async ({ page, ownPortal }) => {
  const portal = await ownPortal(['demo', '--cases', '1']);
  for (let guess = 0; guess < 120; guess++) await page.request.get(`${portal.url}/api/verify-referral?ref=No${guess}`);
  await visit(page, portal.url + DEMO_LINK);
  await expect(page.getByRole('heading')).toHaveText('We cannot open the form right now');
  await expect(page.getByRole('link', { name: 'Try again' })).toHaveAttribute('href', DEMO_LINK);
  await expectGoodLooks(page, 'apply-unavailable');
});

test('Try again opens the form once the backend is back, with the standard notice if it has none', async ({
  page,
  ownPortal,
}) => {
  const answers = {
    '/capabilities': { data: { features: [], sends_mail: false } },
    '/verify-referral': { data: { advisor_name: null } },
  };
  let down = true;
  const backend = createServer((request, response) => {
    if (down) return response.writeHead(503).end();
    const answer = answers[request.url.split('?')[0]];
    response.writeHead(answer ? 200 : 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify(answer ?? { code: 'not_found', message: 'Not found' }));
  });
  await once(backend.listen(0, '127.0.0.1').unref(), 'listening');
  const portal = await ownPortal(['start'], { LOAN_API_URL: `http://127.0.0.1:${backend.address().port}` });

  await visit(page, portal.url + DEMO_LINK);
  await expect(page.getByRole('heading')).toHaveText('We cannot open the form right now');
  down = false;
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page.getByRole('banner')).toContainText('Loan application');
  await page.locator('summary', { hasText: 'English' }).click();
  await expect(page.getByText('Your loan advisory firm collects')).toBeVisible();
  backend.close();
});

test('a link that was cut inside an escape gets a page', async ({ page }) => {
  for (const path of ['/track/%E0%A4%A', '/continue/%00']) {
    await visit(page, path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('This link does not work');
  }
  await visit(page, '/portal/application/edit/%E0%A4%A');
  await expect(page.getByLabel('Password', { exact: true })).toBeVisible();
});
