import { readCase } from './support/applicant';
import { createCase } from './support/cases';
import { expect, hydrated, logIn, test, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { expectRefused, field, press, sheet } from './support/screens';
import { DEMO_PASSWORD } from './support/server';
import { dataOf, unique } from './support/team';

const question = (page) => sheet(page, 'Discard changes?');

const historyIndex = (page) => page.evaluate(() => navigation.currentEntry.index);

/** A closing sheet takes back its history entry a moment later, and a Back before that would miss. */
const historySettlesAt = (page, index) => expect.poll(() => historyIndex(page)).toBe(index);

/** Keeps back the page's calls to one path until the returned function is called. */
async function holdBack(page, path) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(path, (route) => released.then(() => route.continue()));
  return release;
}

async function openDesk(page, apiAs) {
  const { id } = await createCase(await apiAs());
  await logIn(page.request, 'master');
  await visit(page, `/portal/application/edit/${id}`);
  await page.getByRole('link', { name: /^Banks, fees and follow-up/ }).click();
  await expect(page).toHaveURL(`/portal/application/desk/${id}`);
  return id;
}

test('a sheet with changed entries asks, however it is closed', async ({ page, apiAs }) => {
  const id = await openDesk(page, apiAs);
  const deskIndex = await historyIndex(page);
  await press(page, 'Set fee');
  await field(page, 'Amount').fill('2500');

  const ways = [
    () => press(page, 'Close'),
    () => page.touchscreen.tap(195, 20),
    () => page.keyboard.press('Escape'),
    () => page.goBack(),
    () => page.goBack(),
  ];
  for (const close of ways) {
    await close();
    await question(page).getByRole('button', { name: 'Keep editing' }).tap();
    await expect(question(page)).toBeHidden();
    await expect(field(page, 'Amount')).toHaveValue('2,500.00');
    await historySettlesAt(page, deskIndex + 1);
  }

  await page.goBack();
  await expect(question(page)).toBeVisible();
  await expectGoodLooks(page, 'sheet-discard');
  await page.goBack();
  await expect(question(page)).toBeHidden();
  await historySettlesAt(page, deskIndex + 1);
  await press(page, 'Close');
  await press(page, 'Discard');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await historySettlesAt(page, deskIndex);

  // The sheets took back their history entries, so one Back closes the next and another leaves the page.
  await press(page, 'Set fee');
  await expect(field(page, 'Amount')).toHaveValue('');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL(`/portal/application/edit/${id}`);
});

const PAGE_FORMS = [
  { from: '/portal/profile', link: /^Business/, label: 'Business name' },
  { from: '/portal/profile', link: /^Billing/, label: 'Account name' },
  { from: '/portal/my-cases/prospects', link: 'New prospect', label: 'Name' },
];

for (const { from, link, label } of PAGE_FORMS) {
  test(`a page with a changed ${label} asks, however it is left`, async ({ page }) => {
    await logIn(page.request, 'master');
    await visit(page, from);
    const tab = page.getByRole('navigation').getByRole('link').first();
    const ways = [
      { leave: () => page.getByRole('link', { name: 'Back', exact: true }).tap(), to: from },
      { leave: () => page.goBack(), to: from },
      { leave: () => tab.tap(), to: await tab.getAttribute('href') },
    ];
    for (const { leave, to } of ways) {
      await page.getByRole('link', { name: link }).first().tap();
      await expect(field(page, label)).toBeVisible();
      const guarded = (await historyIndex(page)) + 1;
      await field(page, label).fill('Half typed');
      await historySettlesAt(page, guarded);

      await leave();
      await expect(question(page)).toBeVisible();
      await historySettlesAt(page, guarded + 1);
      await press(page, 'Keep editing');
      await historySettlesAt(page, guarded);
      await expect(field(page, label)).toHaveValue('Half typed');

      await leave();
      await press(page, 'Discard');
      await expect(page).toHaveURL(to);
    }
  });
}

test('in a fresh tab, Discard after Back leads where the arrow does', async ({ page: opener }) => {
  await logIn(opener.request, 'agent');
  await visit(opener, '/portal/profile');
  const [page] = await Promise.all([
    opener.waitForEvent('popup'),
    opener.evaluate(() => void open('/portal/my-cases/prospects/new')),
  ]);
  await hydrated(page);
  await field(page, 'Name').fill('Half typed');
  await historySettlesAt(page, 1);
  await page.goBack();
  await press(page, 'Discard');
  await expect(page).toHaveURL('/portal/my-cases/prospects');
  await historySettlesAt(page, 0);
});

test('Sign Out asks about a changed page before the login ends', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/profile/firm/business');
  const start = await historyIndex(page);
  await field(page, 'Business name').fill('Half typed');
  await page.getByRole('button', { name: /More/ }).tap();
  await press(page, 'Sign Out');
  await press(page, 'Keep editing');
  await historySettlesAt(page, start + 2);
  expect((await page.request.get('/api/me')).status()).toBe(200);

  await press(page, 'Sign Out');
  await press(page, 'Discard');
  await expect(page).toHaveURL('/portal');
  expect((await page.request.get('/api/me')).status()).toBe(401);
});

test('Back from a prospect who was just saved skips their form', async ({ page }) => {
  await logIn(page.request, 'agent');
  await visit(page, '/portal/my-cases/prospects');
  await page.getByRole('link', { name: 'New prospect' }).first().tap();
  await field(page, 'Name').fill('Puan Rohana');
  await field(page, 'Phone number').fill(`011${unique()}`);
  await press(page, 'Save');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Puan Rohana');
  await page.goBack();
  await expect(page).toHaveURL('/portal/my-cases/prospects');
});

test('a sheet just closes when its entries are put back, and so does a picker', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/user-manage/agent/1');
  await page.getByRole('button', { name: /master@demo/ }).click();
  const name = await field(page, 'Name').inputValue();
  await field(page, 'Name').fill('Someone Else');

  await page.getByRole('button', { name: /^Branch:/ }).click();
  await sheet(page, 'Select Branch').getByRole('radio', { checked: false }).first().click();
  await press(page, 'Close');
  await expect(sheet(page, 'Select Branch')).toBeHidden();
  await press(page, 'Close');
  await press(page, 'Keep editing');

  await field(page, 'Name').fill(name);
  await press(page, 'Close');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a sheet whose write is under way stays until the answer, and not for the read after it', async ({
  page,
  apiAs,
}) => {
  const id = await openDesk(page, apiAs);
  const deskIndex = await historyIndex(page);
  await press(page, 'Record payment');
  await field(page, 'Amount').fill('400');
  const answer = await holdBack(page, `**/api/loans/${id}/payments`);
  const read = await holdBack(page, `**/api/loans/${id}/desk`);
  await press(page, 'Save');

  await press(page, 'Close');
  await expect(toast(page)).toHaveText('Waiting for the answer. One moment, please.');
  await page.goBack();
  await historySettlesAt(page, deskIndex + 1);
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Record payment');

  answer();
  await expect(toast(page)).toHaveText('Payment recorded');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await historySettlesAt(page, deskIndex);
  read();
  await expect(page.getByText('RM 400.00').first()).toBeVisible();
});

test('a login that ends leaves the typing on screen, to be saved after a login in another tab', async ({
  page,
  context,
  apiAs,
}) => {
  await openDesk(page, apiAs);
  await press(page, 'Set follow-up');
  await page.getByRole('textbox', { name: /^Note/ }).fill('Call after lunch');
  await context.clearCookies();
  await press(page, 'Save');
  await expect(toast(page)).toHaveText(/^Your login has ended/);

  await logIn(page.request, 'master');
  await press(page, 'Save');
  await expect(toast(page)).toHaveText('Follow-up set');
  await expect(page.getByText('Call after lunch')).toBeVisible();
});

test('deciding against Remove keeps what was typed, and Remove closes both sheets', async ({ page, apiAs }) => {
  await openDesk(page, apiAs);
  const deskIndex = await historyIndex(page);
  await press(page, 'Add bank');
  await field(page, 'Bank').selectOption('CIMB');
  await page.getByRole('textbox', { name: /^Amount asked/ }).fill('60000');
  await press(page, 'Save');
  await historySettlesAt(page, deskIndex);

  await page.getByRole('button', { name: /CIMB/ }).click();
  await page.getByRole('textbox', { name: /^Reference/ }).fill('PL-1001');
  await press(page, 'Remove');
  await press(page, 'Keep it');
  await expect(page.getByRole('textbox', { name: /^Reference/ })).toHaveValue('PL-1001');

  await press(page, 'Remove');
  await press(sheet(page, 'Remove this submission?'), 'Remove');
  await expect(toast(page)).toHaveText('Submission removed');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await historySettlesAt(page, deskIndex);
});

test('a conflict in a sheet shows what changed, keeps what was typed and saves at the next try', async ({
  page,
  apiAs,
}) => {
  const id = await openDesk(page, apiAs);
  await press(page, 'Record payment');
  await field(page, 'Amount').fill('400');
  const colleague = await apiAs('assistant');
  await dataOf(colleague.post(`/api/loans/${id}/payments`, { data: { amount: '1000', collected: '0.00' } }));

  await press(page, 'Save');
  const notice = page.getByRole('alert').filter({ hasText: 'changed while you were editing' });
  await expect(notice).toBeFocused();
  await expect(notice.getByRole('listitem')).toHaveText([/has meanwhile become RM 1,000.00/]);
  expect(await toast(page).count()).toBe(0);
  await expect(sheet(page, 'Record payment')).toContainText('RM 1,000.00 collected so far');
  await expect(field(page, 'Amount')).toHaveValue('400.00');
  await expectGoodLooks(page, 'sheet-conflict');

  await press(page, 'Save');
  await expect(toast(page)).toHaveText('Payment recorded');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await readCase(page.request, id)).fee_collected).toBe('1400.00');
});

test('a message goes when its own entry changes, and a password stays out of the markup', async ({ page }) => {
  await visit(page, '/portal');
  await press(page, 'Login');
  await expect(field(page, 'Email')).toBeFocused();
  await field(page, 'Password').fill('teh-tarik-88');
  await expect(field(page, 'Password')).not.toHaveAttribute('aria-invalid');
  await expectRefused(field(page, 'Email'), 'Please fill in a valid email');
  expect(await page.content()).not.toContain('teh-tarik-88');
});

test('what was typed before the script arrived counts, and so does what is filled in unannounced', async ({ page }) => {
  const release = await holdBack(page, '**/_next/static/chunks/**');
  await page.goto('/portal', { waitUntil: 'commit' });
  await field(page, 'Email').fill('agent@demo.test');
  release();
  await hydrated(page);

  await press(page, 'Login');
  await expectRefused(field(page, 'Password'), 'Password required');
  await expect(field(page, 'Email')).toHaveValue('agent@demo.test');
  await field(page, 'Password').evaluate((input, value) => Object.assign(input, { value }), DEMO_PASSWORD);
  await press(page, 'Login');
  await expect(page).toHaveURL('/portal/dashboard');
});
