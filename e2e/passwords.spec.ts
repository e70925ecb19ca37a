import { test as base, expect, logIn, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { startMailServer } from './support/mail-server';
import { expectRefused, field, press, refuse, watchCalls } from './support/screens';
import { DEMO_PASSWORD } from './support/server';
import { hire, openBranch, unique } from './support/team';

const FORGOT = '/portal/forgot-password';
const NEW_PASSWORD = ' nasi lemak 椰浆饭 ';

const test = base.extend({
  agent: async ({ apiAs }, use) => {
    const master = await apiAs('master');
    await use(await hire(master, await openBranch(master), { email: `aina+${unique()}@example.test` }));
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  mail: async ({}, use) => {
    const server = await startMailServer();
    await use(server);
    await server.close();
  },
});

const linkIn = (text) => new URL(text.match(/http\S+/)[0]);

async function reset(page) {
  await field(page, 'New password').fill(NEW_PASSWORD);
  await field(page, 'Confirm password').fill(NEW_PASSWORD);
  await press(page, 'Reset Password');
}

async function expectLoginPageSaying(page, message) {
  await expect(toast(page)).toHaveText(message);
  await expect(page).toHaveURL(/\/portal$/);
}

test('a link by real mail sets a new password, once', async ({ page, ownPortal, mail }) => {
  const portal = await ownPortal(['demo', '--cases', '5'], { SMTP_URL: mail.url, MAIL_FROM: 'portal@example.test' });
  await visit(page, `${portal.url}/portal`);
  for (const email of ['nobody@demo.test', ' Agent@Demo.TEST ']) {
    await page.getByRole('link', { name: 'Forgot Password' }).click();
    await expect(page).toHaveURL(portal.url + FORGOT);
    await expect(page.getByText('ask your manager')).toHaveCount(0);
    await field(page, 'Email').fill(email);
    await press(page, 'Reset Password');
    await expectLoginPageSaying(page, 'Password reset link sent!');
  }
  await expect.poll(() => mail.inbox.map(({ to }) => to.text)).toEqual(['agent@demo.test']);

  const { href } = linkIn(mail.inbox[0].text);
  await visit(page, href);
  await reset(page);
  await expectLoginPageSaying(page, 'Password reset successfully!');

  await visit(page, href);
  await expect(page.getByText('This link is incomplete, too old or already used.')).toBeVisible();
  await reset(page);
  await expect(toast(page)).toHaveText(/This reset link has expired or was already used/);
  await page.getByRole('link', { name: 'Get a new link' }).click();
  await page.getByRole('link', { name: 'Back to Login' }).click();

  await expect(page).toHaveURL(`${portal.url}/portal`);
  await field(page, 'Email').fill('agent@demo.test');
  await field(page, 'Password').fill(NEW_PASSWORD);
  await press(page, 'Login');
  await expect(page).toHaveURL(`${portal.url}/portal/dashboard`);
});

test("a reset on a colleague's phone signs them out, and ends at the login", async ({ page, demo, agent }) => {
  await logIn(page.request, 'agent');
  await visit(page, linkIn((await demo.command('reset-password', agent.email)).output).href);
  await expect(page.getByText('Siti Aminah is logged in on this device, and will be signed out.')).toBeVisible();
  await reset(page);
  await expectLoginPageSaying(page, 'Password reset successfully!');
  expect((await page.request.get('/api/me')).status()).toBe(401);
});

test('the forgot page checks the email, and without a mail server says to ask a manager', async ({ page }) => {
  await visit(page, FORGOT);
  await expect(page.getByText('Please ask your manager')).toBeVisible();
  for (const email of ['', 'siti@example']) {
    await field(page, 'Email').fill(email);
    await press(page, 'Reset Password');
    await expectRefused(field(page, 'Email'), 'Please fill in a valid email');
  }
  await expectGoodLooks(page, 'forgot-password');

  await refuse(page, '/password/email', 429, { code: 'rate_limited', message: 'Too many reset mails' });
  await field(page, 'Email').fill('siti@example.test');
  await press(page, 'Reset Password');
  await expect(toast(page)).toHaveText('Too many reset mails');
  await expect(page).toHaveURL(FORGOT);
});

for (const [route, addressFor] of Object.entries({
  '/reset-password': ({ token, email }) => `/reset-password?${new URLSearchParams({ token, email })}`,
  '/portal/reset-password': ({ token, email }) => `/portal/reset-password?${new URLSearchParams({ token, email })}`,
  '/reset-password/{token}, with a bare plus sign': ({ token, email }) => `/reset-password/${token}?email=${email}`,
})) {
  test(`the reset-password command's link works at ${route}`, async ({ page, demo, agent, apiAs }) => {
    const earlierLogin = await apiAs(agent.email);
    const { status, output } = await demo.command('reset-password', agent.email);
    expect(status, output).toBe(0);
    const link = Object.fromEntries(linkIn(output).searchParams);
    const sent = watchCalls(page, 'POST', '/password/reset');

    await visit(page, addressFor(link));
    await reset(page);
    await expectLoginPageSaying(page, 'Password reset successfully!');
    expect(sent).toEqual([{ ...link, password: NEW_PASSWORD, password_confirmation: NEW_PASSWORD }]);
    expect((await earlierLogin.get('/api/me')).status()).toBe(401);
    await apiAs(agent.email, NEW_PASSWORD);
  });
}

test('a reset on a device that is still logged in ends at the login too', async ({ page, demo, agent }) => {
  await logIn(page.request, agent.email);
  await visit(page, linkIn((await demo.command('reset-password', agent.email)).output).href);
  await reset(page);
  await expect(toast(page)).toHaveText('Password reset successfully!');
  await expect(page.getByRole('button', { name: 'Login' })).toBeVisible();
});

test('the reset-password command says when there is no such user', async ({ demo }) => {
  const { status, output } = await demo.command('reset-password', 'nobody@example.test');
  expect(status).toBe(1);
  expect(output).toContain('No user has the email nobody@example.test');
});

test('the reset form checks both passwords, and says when its link is incomplete', async ({ page }) => {
  const [password, confirmation] = [field(page, 'New password'), field(page, 'Confirm password')];
  await visit(page, '/reset-password?token=abc&email=siti@example.test');
  await press(page, 'Reset Password');
  await expectRefused(password, 'Please enter a new password');
  await expectRefused(confirmation, 'Please confirm your new password');
  await password.fill('1234567');
  await confirmation.fill('12345678');
  await press(page, 'Reset Password');
  await expectRefused(password, 'Password must be at least 8 characters long');
  await expectRefused(confirmation, 'Both passwords do not match');
  await expectGoodLooks(page, 'reset-password');

  await visit(page, '/reset-password');
  await expect(page.getByText('This link is incomplete')).toBeVisible();
  await expectGoodLooks(page, 'reset-password-incomplete');
});

test('changing a password checks the old one, and ends the other logins only', async ({ page, agent, apiAs }) => {
  const otherDevice = await apiAs(agent.email);
  const sent = watchCalls(page, 'PUT', `/users/${agent.id}`);
  const [old, password, retyped] = ['Old password', 'New password', 'Retype password'].map((name) => field(page, name));
  await logIn(page.request, agent.email);
  await visit(page, '/portal/profile');
  await page.getByRole('link', { name: 'Update password' }).click();
  await expect(page).toHaveURL('/portal/profile/change-password');

  await press(page, 'Update password');
  for (const control of [old, password, retyped]) await expectRefused(control, 'Field required');
  await expectGoodLooks(page, 'change-password');
  await old.fill('not-my-password');
  await password.fill(NEW_PASSWORD);
  await retyped.fill(NEW_PASSWORD.trim());
  await press(page, 'Update password');
  await expectRefused(retyped, 'Password not match');

  await retyped.fill(NEW_PASSWORD);
  await press(page, 'Update password');
  await expect(toast(page)).toHaveText('Your current password is wrong');
  await expect(old).toBeFocused();

  await old.fill(DEMO_PASSWORD);
  await press(page, 'Update password');
  await expect(toast(page)).toHaveText('Password changed successfully');
  await expect(page).toHaveURL('/portal/profile');
  expect(sent.at(-1)).toEqual({ password: NEW_PASSWORD, current_password: DEMO_PASSWORD });
  expect((await otherDevice.get('/api/me')).status()).toBe(401);
  expect((await page.request.get('/api/me')).status()).toBe(200);
  await apiAs(agent.email, NEW_PASSWORD);
});
