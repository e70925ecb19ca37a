import { button, control } from './support/applicant';
import { expect, hydrated, logIn, personalCookies, test, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { DEMO_PASSWORD } from './support/server';
import { fillLogin } from './support/story';

const agent = { email: 'agent@demo.test', password: DEMO_PASSWORD };

test('the empty path and every private page lead to the login', async ({ page }) => {
  for (const path of [
    '/',
    '/portal/dashboard',
    '/portal/application/edit/1',
    '/portal/no-such-page',
    '/no-such-page',
  ]) {
    await page.goto(path);
    expect(new URL(page.url()).pathname).toBe('/portal');
  }
  await expect(page.getByRole('link', { name: 'Forgot Password' })).toHaveAttribute('href', '/portal/forgot-password');
});

test('the login says what is wrong and keeps what was typed', async ({ page }) => {
  await visit(page, '/portal');
  await expectGoodLooks(page, 'login');
  await fillLogin(page, { email: 'agent@demo', password: '' });
  await expect(page.getByLabel('Email')).toBeFocused();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Please fill in a valid email');
  await expect(page.getByLabel('Password')).toHaveAccessibleDescription('Password required');

  const answer = page.waitForResponse('/api/login');
  await fillLogin(page, { ...agent, password: 'not the password' });
  await expect(toast(page)).toHaveText((await (await answer).json()).message);
  await expect(page.getByLabel('Email')).toHaveValue(agent.email);
  await expectGoodLooks(page, 'login-refused');
});

test('a login reaches the dashboard, and its token never reaches a script', async ({ page, context }) => {
  await visit(page, '/portal');
  const sent = page.waitForRequest('/api/login');
  await fillLogin(page, { ...agent, email: ' Agent@Demo.TEST ' });
  await expect(page).toHaveURL('/portal/dashboard');
  expect((await sent).postDataJSON().device_name).toBe('iphone');

  expect(await personalCookies(context)).toMatchObject([{ name: 'portal_session', httpOnly: true, sameSite: 'Lax' }]);
  expect(await page.evaluate(() => document.cookie)).toMatch(/^(kept_styles=\w+\.css)?$/);
  expect(await page.evaluate(() => localStorage.getItem('token'))).toBeNull();
  expect(await (await page.request.post('/api/login', { data: agent })).json()).toEqual({ data: {} });

  await page.goto('/portal');
  await expect(page).toHaveURL('/portal/dashboard');
});

test('a submit before the script has arrived loses nothing and leaks nothing', async ({ page }) => {
  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.goto('/portal');
  const answer = page.waitForResponse((response) => response.request().method() === 'POST');
  await page.getByLabel('Password').fill(agent.password);
  await page.evaluate(() => document.forms[0].submit());
  expect((await answer).status()).toBe(204);
  expect(await page.evaluate(() => [location.search, document.forms[0].password.value])).toEqual(['', agent.password]);
});

test('a login that was forced by a link goes on to that link', async ({ page }) => {
  await visit(page, '/portal/my-cases?status_group=pending');
  await fillLogin(page, agent);
  await expect(page).toHaveURL('/portal/my-cases?status_group=pending');
});

test('a dead or mangled cookie leads to the login, without a loop', async ({ page, context }) => {
  await logIn(page.request, 'agent');
  const [cookie] = await personalCookies(context);
  await page.request.post('/api/logout');

  for (const value of [cookie.value, 'Fe26.2*1*broken~2', '%%%']) {
    await context.addCookies([{ ...cookie, value }]);
    await page.goto('/portal/my-cases');
    await expect(page).toHaveURL('/portal?next=%2Fportal%2Fmy-cases');
    await page.goto('/portal');
    await expect(button(page, 'Login')).toBeVisible();
  }
});

test('a login that ends on an open page returns to that page', async ({ page, context }) => {
  await logIn(page.request, 'agent');
  await visit(page, '/portal/my-cases');
  await context.clearCookies();
  await button(page, 'Refresh').dispatchEvent('click');
  await expect(page).toHaveURL('/portal?next=%2Fportal%2Fmy-cases');
  await hydrated(page);
  await fillLogin(page, agent);
  await expect(page).toHaveURL('/portal/my-cases');
});

test('Profile shows who one is, and Sign Out leaves nothing behind', async ({ page, context }) => {
  await logIn(page.request, 'agent');
  const { data: me } = await (await page.request.get('/api/me')).json();
  const cookies = await personalCookies(context);
  await visit(page, '/portal/my-cases?status_group=new');
  await page.getByRole('link', { name: 'Profile' }).click();
  await expect(page.getByRole('definition')).toHaveText([me.name, me.email, /^03-2161/, me.branch.name, 'Agent']);
  await expect(page.getByRole('link', { name: 'Update password' })).toHaveAttribute(
    'href',
    '/portal/profile/change-password',
  );
  await expectGoodLooks(page, 'profile');

  await button(page, 'Sign Out').click();
  await expect(page).toHaveURL('/portal');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await personalCookies(context)).toEqual([]);
  await context.addCookies(cookies);
  expect((await page.request.get('/api/me')).status()).toBe(401);
});

test("Back after Sign Out does not lead the next user to the last one's search", async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/my-cases?search=Cheah');
  await visit(page, '/portal/profile');
  await button(page, 'Sign Out').click();
  await expect(page).toHaveURL('/portal');
  await page.goBack();
  await expect(page).toHaveURL(/^[^?]*\/portal\?next=/);
  await hydrated(page);
  await fillLogin(page, agent);
  await expect(page).toHaveURL('/portal/dashboard');
});

test('Back after a login does not replay the way to the login page', async ({ page }) => {
  const redirect = await page.request.get('/portal/my-cases', { maxRedirects: 0 });
  expect(redirect.headers()['cache-control']).toBe('no-store');
  await page.goto('/portal/my-cases');
  await page.goto('/portal/forgot-password');
  await logIn(page.request, 'agent');
  await page.goBack();
  await expect(page).toHaveURL('/portal/my-cases');
});

test("Sign Out in one tab, or another user's login, takes the others off the user's screens", async ({
  page,
  context,
}) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/application');
  const other = await context.newPage();
  await visit(other, '/portal/profile');
  await expect(page).toHaveURL('/portal/application');
  await button(other, 'Sign Out').click();
  await expect(page).toHaveURL('/portal');

  await logIn(page.request, 'master');
  await visit(page, '/portal/profile/firm/business');
  await control(page, 'name').fill('being typed');
  await visit(other, '/portal/profile');
  await button(other, 'Sign Out').click();
  await expect(other).toHaveURL('/portal');
  await hydrated(other);
  await expect(control(page, 'name')).toHaveValue('being typed');

  await fillLogin(other, agent);
  await expect(page).toHaveURL('/portal/dashboard');
  await expect(page.getByRole('navigation')).not.toContainText('Applications');
});
