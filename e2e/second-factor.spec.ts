import { freePort } from '../scripts/free-port.mjs';
import { expect, hydrated, logIn, personalCookies, test, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { expectRefused, field, press, sheet } from './support/screens';
import { enterPassword, setUpSecondFactor } from './support/second-factor';
import { DEMO_PASSWORD } from './support/server';
import { hire, openBranch, unique } from './support/team';

const heading = (page) => page.getByRole('heading', { level: 1 });

async function newAgent(apiAs) {
  const master = await apiAs('master');
  return hire(master, await openBranch(master), { name: `Aina ${unique()}` });
}

async function openLogin(page, url = '/portal') {
  await page.context().clearCookies();
  await visit(page, url);
}

async function expectBackToAsk(page) {
  await page.goBack();
  await press(sheet(page, 'Have you saved the codes?'), 'Show the codes');
  await expect(page.getByRole('list', { name: 'Recovery codes' })).toBeVisible();
}

test('an agent sets it up, logs in with a code and a recovery code, and turns it off', async ({ page, apiAs }) => {
  const { email } = await newAgent(apiAs);
  await logIn(page.request, email);
  await visit(page, '/portal/profile');
  await expect(page.getByRole('heading', { name: 'Your firm' })).toBeHidden();
  await page.getByRole('link', { name: 'Two-step login' }).click();
  await press(page, 'Set up');
  const app = await setUpSecondFactor(page, DEMO_PASSWORD, (step) => expectGoodLooks(page, `two-step-${step}`));
  await expectBackToAsk(page);
  await press(page, 'I have saved them');
  await expect(page.getByText('10 left')).toBeVisible();
  await expectGoodLooks(page, 'two-step-on');

  await openLogin(page, '/portal/profile/two-step');
  await enterPassword(page, email, DEMO_PASSWORD);
  await expect(field(page, 'Code')).toBeFocused();
  expect(await personalCookies(page.context())).toEqual([]);
  await field(page, 'Code').fill('12345');
  await press(page, 'Login');
  await expectRefused(field(page, 'Code'), 'This code is wrong. Please enter the one that your app shows now.');
  await expectGoodLooks(page, 'login-code');
  await field(page, 'Code').fill(app.nextCode());
  await press(page, 'Login');
  await expect(heading(page)).toHaveText('Two-step login');

  await openLogin(page, '/portal/profile/two-step');
  await enterPassword(page, email, DEMO_PASSWORD);
  await press(page, 'Use a recovery code');
  await field(page, 'Recovery code').fill(app.recoveryCodes[0]);
  await press(page, 'Login');
  await expect(page.getByText('9 left')).toBeVisible();
  await hydrated(page);

  async function prove(opener, code, action) {
    await press(page, opener);
    const dialog = page.getByRole('dialog');
    await field(dialog, 'Your password').fill(DEMO_PASSWORD);
    await field(dialog, 'Code').fill(code);
    await press(dialog, action);
  }
  await prove('New recovery codes', app.recoveryCodes[1], 'Make new codes');
  const fresh = await page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem').first().textContent();
  await press(page, 'I have saved them');
  await expect(page.getByText('10 left')).toBeVisible();
  await prove('Turn off', fresh, 'Turn off');
  await expect(page.getByRole('button', { name: 'Set up' })).toBeVisible();
});

test('in front of another installation it is required, not skipped by the bearer API, and reset', async ({
  page,
  browser,
  request,
  ownPortal,
}) => {
  const PORT = await freePort();
  const bearerApi = `http://127.0.0.1:${PORT}/backend`;
  const back = await ownPortal(['demo', '--cases', '5'], { PORT, BACKEND_API: 'on', TRUST_PROXY: '1' });
  const front = await ownPortal(['start'], { LOAN_API_URL: bearerApi });
  const askForToken = async (who, code) => {
    const data = { email: `${who}@demo.test`, password: DEMO_PASSWORD, code };
    return (await request.post(`${bearerApi}/login`, { data })).json();
  };

  const master = await browser.newPage({ baseURL: front.url, viewport: page.viewportSize() });
  await logIn(master.request, 'master');
  await visit(master, '/portal/profile/firm/two-step');
  await master.getByRole('switch', { name: 'Master', exact: true }).click();
  await expect(toast(master)).toHaveText('Please set up your own two-step login first');
  await master.getByRole('switch', { name: 'Agent' }).click();
  await expect(toast(master)).toHaveText('Required for Agent');
  await expect(master.getByRole('switch', { checked: true })).toHaveAccessibleName('Agent');

  const headers = { authorization: `Bearer ${(await askForToken('agent')).data.token}` };
  expect((await (await request.get(`${bearerApi}/my-cases`, { headers })).json()).code).toBe('second_factor_missing');

  await visit(page, `${front.url}/portal/my-cases`);
  await enterPassword(page, 'agent@demo.test', DEMO_PASSWORD);
  await expect(heading(page)).toHaveText('Set up two-step login');
  await hydrated(page);
  await expectGoodLooks(page, 'two-step-required');
  const app = await setUpSecondFactor(page, DEMO_PASSWORD);
  await expectBackToAsk(page);
  await press(page, 'I have saved them');
  await expect(page).toHaveURL(/dashboard/);
  expect((await request.get(`${bearerApi}/my-cases`, { headers })).status()).toBe(401);
  for (const code of [undefined, app.usedCode]) expect((await askForToken('agent', code)).code).toBe('code_required');

  await openLogin(page, `${front.url}/portal/profile/devices`);
  await enterPassword(page, 'agent@demo.test', DEMO_PASSWORD);
  await field(page, 'Code').fill(app.nextCode());
  await press(page, 'Login');
  await expect(page.getByRole('list', { name: 'Devices' })).toContainText('Chrome on Linux');

  expect(await back.command('reset-second-factor', 'agent@demo.test')).toMatchObject({ status: 0 });
  expect((await askForToken('agent')).data.token).toEqual(expect.any(String));
  expect(await back.command('reset-second-factor', 'agent@demo.test')).toEqual({
    status: 1,
    output: 'This user has no two-step login\n',
  });
  await master.close();
});

test('the master resets it for someone who lost their phone', async ({ page, apiAs }) => {
  const { email, name } = await newAgent(apiAs);
  await logIn(page.request, email);
  await visit(page, '/portal/profile/two-step');
  await press(page, 'Set up');
  await setUpSecondFactor(page, DEMO_PASSWORD);
  await visit(page, '/portal/profile/firm/two-step');
  await expect(heading(page)).toContainText('Not Allowed');

  await logIn(page.request, 'master');
  await visit(page, '/portal/profile');
  await page.getByRole('link', { name: 'Team login' }).scrollIntoViewIfNeeded();
  await expectGoodLooks(page, 'profile-master');
  await page.getByRole('link', { name: 'Team login' }).click();
  await expect(heading(page)).toHaveText('Team login');
  await expectGoodLooks(page, 'team-login');
  await press(page, 'Reset two-step login');
  const resetting = sheet(page, 'Reset two-step login');
  await resetting.getByRole('button', { name }).click();
  await field(resetting, 'Your password').fill(DEMO_PASSWORD);
  await expectGoodLooks(page, 'team-login-reset');
  await press(resetting, 'Reset');
  await expect(toast(page)).toHaveText(`Two-step login reset for ${name}`);
  await apiAs(email);
});

test('devices are signed out one by one, or all at once', async ({ page, apiAs }) => {
  const { email } = await newAgent(apiAs);
  const [older, newer] = [await apiAs(email), await apiAs(email)];
  const statuses = () => Promise.all([older, newer].map(async (other) => (await other.get('/api/me')).status()));
  await logIn(page.request, email);
  await visit(page, '/portal/profile/devices');
  const rows = page.getByRole('list', { name: 'Devices' }).getByRole('listitem');
  await expect(rows).toHaveText([/This device/, /Sign out/, /Sign out/]);
  await expectGoodLooks(page, 'devices');

  await press(rows.nth(1), 'Sign out');
  await expect(rows).toHaveCount(2);
  expect(await statuses()).toEqual([200, 401]);
  await press(page, 'Sign out all others');
  await expect(rows).toHaveCount(1);
  expect(await statuses()).toEqual([401, 401]);
});
