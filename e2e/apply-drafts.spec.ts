import { malay } from '../components/applicant/languages/ms';
import {
  button,
  control,
  DEMO_LINK,
  expectStep,
  fillSection,
  fillSections,
  fillToReview,
  submittedCaseId,
} from './support/applicant';
import { linkIn, savedDraft, whatsAppMessage, withDevices } from './support/chase';
import { test as base, expect, hydrated, logIn, reload, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';

const test = withDevices(base);

async function start(page, entries) {
  await visit(page, DEMO_LINK);
  await fillSection(page, 'personal', entries);
  expect(await savedDraft(page)).toBeNull();
  await button(page, 'Next').click();
  await expect.poll(() => savedDraft(page)).toMatchObject({ step: 'emergency' });
}

const motherOnServer = async (page) => (await savedDraft(page)).entries.mother_name;

test('Start over leaves nothing on a shared phone, and the next person gets a draft of their own', async ({ page }) => {
  await start(page, { customer_name: 'First Person' });
  await reload(page);
  await button(page, 'Start over').click();
  await expectGoodLooks(page, 'draft-start-over');
  await button(page, 'Delete and start over').click();
  await expect(control(page, 'customer_name')).toHaveValue('');
  expect(await savedDraft(page)).toBeNull();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('First Person');

  await fillSection(page, 'personal', { customer_name: 'Second Person' });
  await button(page, 'Next').click();
  await expect.poll(() => savedDraft(page)).toMatchObject({ entries: { customer_name: 'Second Person' } });
});

test('a save that fails says so and is made up for, and a tab that fell behind takes the latest', async ({
  page,
  context,
}) => {
  await start(page);
  await context.setOffline(true);
  await control(page, 'mother_name').fill('Typed offline');
  await expect(page.getByText('not saved yet')).toBeVisible();
  await context.setOffline(false);
  await expect.poll(() => motherOnServer(page)).toBe('Typed offline');
  await expect(page.getByText('not saved yet')).toBeHidden();

  const other = await context.newPage();
  await visit(other, DEMO_LINK);
  await control(other, 'mother_name').fill('Typed later');
  await expect.poll(() => motherOnServer(page)).toBe('Typed later');
  await control(page, 'mother_name').fill('Fell behind');
  await expect(control(page, 'mother_name')).toHaveValue('Typed later');

  await button(other, 'Start over').click();
  await button(other, 'Delete and start over').click();
  await expect.poll(() => savedDraft(page)).toBeNull();
  await control(page, 'mother_name').fill('Too late');
  await button(page, 'Show the latest').click();
  await expect(control(page, 'customer_name')).toHaveValue('');
});

test('the lead sees who did not finish, and nudges them in their language', async ({ page, context, newDevice }) => {
  const phone = await newDevice();
  await start(phone, { customer_name: 'Stopped Halfway', customer_phone: '013-222 3344' });
  await phone.getByLabel('Language').selectOption('ms');
  await expect.poll(() => savedDraft(phone)).toMatchObject({ language: 'ms' });

  await logIn(page.request, 'agent');
  await visit(page, '/portal/my-cases');
  await button(page, 'New cases').click();
  await page.getByRole('link', { name: 'Prospects and unfinished applications' }).click();
  const row = page.getByRole('listitem').filter({ hasText: 'Stopped Halfway' });
  await expect(row).toContainText('Stopped at Emergency Contact');
  const nudge = row.getByRole('link', { name: /Nudge/ });
  const { to, text } = await whatsAppMessage(nudge);
  expect([to, text]).toEqual(['60132223344', expect.stringContaining('belum menghantarnya')]);

  await context.route('https://wa.me/**', (route) => route.fulfill({ body: '' }));
  await nudge.click();
  await expect(row).toContainText('Nudged');
  await expectGoodLooks(page, 'unfinished');
  await visit(phone, linkIn(text));
  await expect(control(phone, 'mother_name')).toBeVisible();
});

test('an agent fills in a blank form for each client, and the log says who attested', async ({ page }) => {
  await start(page, { customer_name: 'On The Same Phone' });
  await logIn(page.request, 'agent');
  async function openForm() {
    await visit(page, '/portal/my-cases');
    await button(page, 'New cases').click();
    await page.getByRole('link', { name: 'Fill in for a client' }).click();
    await expectStep(page, 'personal');
    await expect(control(page, 'customer_name')).toHaveValue('');
  }
  await openForm();
  await control(page, 'customer_name').fill('Walked Away');
  await reload(page);
  await expect(control(page, 'customer_name')).toHaveValue('Walked Away');
  await openForm();
  await expect(page.getByRole('checkbox')).toHaveAccessibleName(/I attest that my client/);
  await expectGoodLooks(page, 'fill-in');

  await fillToReview(page, { customer_name: 'Sat Beside Me' });
  await button(page, 'Submit').click();
  await submittedCaseId(page);
  await page.getByRole('link', { name: 'Open the case' }).click();
  await hydrated(page);
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: "attested the client's consent" })).toContainText(
    'Siti Aminah',
  );
  expect((await savedDraft(page)).entries.customer_name).toBe('On The Same Phone');
});

test("a client's language lasts through a reload, and neither to the next client nor to the agent's phone", async ({
  page,
}) => {
  await logIn(page.request, 'agent');
  const chooseMalay = () =>
    page
      .getByLabel('Language')
      .selectOption('ms')
      .then(() => expectStep(page, 'personal', malay));
  await visit(page, '/portal/fill-in');
  await chooseMalay();
  await reload(page);
  await fillToReview(page, {}, malay);
  await button(page, malay.submit).click();
  await button(page, malay.submitted.another).click();
  await expectStep(page, 'personal');
  await expect(control(page, 'customer_name')).toHaveValue('');

  await chooseMalay();
  for (const next of [DEMO_LINK, '/portal/fill-in']) {
    await visit(page, next);
    await page.waitForLoadState('networkidle');
    await expectStep(page, 'personal');
  }
});

test('starting over from a Change step leads on with Next', async ({ page }) => {
  await visit(page, DEMO_LINK);
  await fillToReview(page);
  await button(page, 'Change Personal Details').click();
  await button(page, 'Start over').click();
  await button(page, 'Delete and start over').click();
  await expect(control(page, 'customer_name')).toHaveValue('');
  await fillSections(page);
});
