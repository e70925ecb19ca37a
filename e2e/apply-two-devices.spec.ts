import {
  addFiles,
  button,
  control,
  correct,
  DEMO_LINK,
  expectStep,
  fillSection,
  fillToReview,
  readCase,
  submittedCaseId,
} from './support/applicant';
import { cutReads, loseNextAnswer } from './support/bad-line';
import { savedDraft, withDevices } from './support/chase';
import { test as base, expect, hydrated, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { pdf } from './support/sample-files';
import { refuse } from './support/screens';
import { allRows, dataOf } from './support/team';

const test = withDevices(base);

const ARRIVED = 'Your application has arrived';

const heading = (page) => page.getByRole('heading', { level: 1 });
const linkOf = async (page) => (await dataOf(page.request.post('/api/draft/links?ref=SitiAminah'))).url;

async function startDraft(page, customer_name) {
  await visit(page, DEMO_LINK);
  await fillSection(page, 'personal', { customer_name });
  await button(page, 'Next').click();
  await expect.poll(() => savedDraft(page)).toMatchObject({ step: 'emergency' });
}

/** One draft, at its review on `page` and on another phone. */
async function onTwoPhones(page, newDevice, customer_name) {
  await visit(page, DEMO_LINK);
  await fillToReview(page, { customer_name });
  await expect.poll(() => savedDraft(page)).toMatchObject({ step: 'review' });
  const other = await newDevice();
  await visit(other, await linkOf(page));
  await button(other, 'Continue my application').click();
  await expectStep(other, 'review');
  await hydrated(other);
  return other;
}

async function correctAndUpload(phone) {
  await correct(phone, 'bank', 'disbursement_acc_no', '7770 0011 2233');
  await button(phone, 'Change Supporting Documents').click();
  await addFiles(phone, 'pay_slip', [await pdf('march.pdf')]);
  await expect.poll(async () => (await savedDraft(phone)).files).toHaveLength(2);
}

test("a phone that was offline keeps the other's answers and files, and adds its own", async ({
  page,
  context,
  newDevice,
}) => {
  const other = await onTwoPhones(page, newDevice, 'Was Offline');
  await context.setOffline(true);
  await correct(page, 'bank', 'disbursement_acc_no', '1111 2222 3333');
  await correct(page, 'emergency', 'mother_name', 'Typed Offline');
  await expect(page.getByText('not saved yet')).toBeVisible();
  await correctAndUpload(other);

  await context.setOffline(false);
  await expect(page.getByRole('alert').filter({ hasText: 'also changed somewhere else' })).toContainText(
    '1111 2222 3333',
  );
  await expect(page.getByText('march.pdf')).toBeVisible();
  await expectGoodLooks(page, 'draft-merged');
  const entries = { disbursement_acc_no: '7770 0011 2233', mother_name: 'Typed Offline' };
  await expect.poll(() => savedDraft(page)).toMatchObject({ entries, files: { length: 2 } });
});

test('Submit on an old review shows the latest first, and the other phone then learns of the case', async ({
  page,
  apiAs,
  newDevice,
}) => {
  const other = await onTwoPhones(page, newDevice, 'Old Review');
  await correctAndUpload(other);
  await button(page, 'Submit').click();
  await expect(page.getByText('so it was not sent')).toBeInViewport();
  await expect(page.getByText('777000112233')).toBeVisible();
  await button(page, 'Submit').click();
  const id = await submittedCaseId(page);
  expect(await readCase(await apiAs('master'), id)).toMatchObject({
    disbursement_acc_no: '777000112233',
    pay_slip: { length: 1 },
  });

  await button(other, 'Back to the review').click();
  await expect(heading(other)).toHaveText(ARRIVED);
  await expect(other.getByText(`#${id}`)).toBeVisible();
});

test('a correction after a lost answer makes no second case, and Back and reload keep the number and the link', async ({
  page,
  apiAs,
}) => {
  await visit(page, DEMO_LINK);
  await fillToReview(page, { customer_name: 'Answer Lost' });
  await expect.poll(() => savedDraft(page)).toMatchObject({ step: 'review' });
  await loseNextAnswer(page, '**/api/loans');
  const mend = await cutReads(page);
  await button(page, 'Submit').click();
  await expect(page.getByText('We could not confirm that your application arrived')).toBeInViewport();
  await expectGoodLooks(page, 'apply-not-confirmed');
  await correct(page, 'employment', 'employment_position', 'Manager');

  await page.route('**/api/writes?*', (route) => route.continue());
  await button(page, 'Submit').click();
  await expect(heading(page)).toHaveText(ARRIVED);
  await mend();
  await expectGoodLooks(page, 'apply-arrived');
  const cases = await allRows(await apiAs('master'), '/api/loans?search=Answer Lost');
  expect(cases).toHaveLength(1);

  for (const act of ['goBack', 'reload', 'goBack', 'reload']) {
    await page[act]();
    await hydrated(page);
    await expect(page.getByText(`#${cases[0].id}`), act).toBeVisible();
    await expect(page.getByRole('link', { name: 'Follow your application' })).toBeVisible();
  }
});

test('a save that got a 502 is tried again by itself, and one that cannot succeed does not ask to wait', async ({
  page,
}) => {
  await startDraft(page, 'Bad Gateway');
  const mend = await refuse(page, '/draft', 502, { code: 'bad_backend', message: 'No' });
  await control(page, 'mother_name').fill('Salmah');
  await expect(page.getByText('not saved yet')).toBeVisible();
  await mend();
  await expect(page.getByText('not saved yet')).toBeHidden();
  expect((await savedDraft(page)).entries.mother_name).toBe('Salmah');

  await page.context().clearCookies();
  await control(page, 'mother_name').fill('Halimah');
  await expect(page.getByText('cannot be saved for later')).toBeVisible();
  await expect(page.getByText('not saved yet')).toBeHidden();
});

test("another person's link asks before it displaces this phone's draft", async ({ page, newDevice }) => {
  const other = await newDevice();
  await startDraft(other, 'Someone Else');
  await startDraft(page, 'This Phone');
  const link = await linkOf(other);
  await visit(page, link);
  await expectGoodLooks(page, 'draft-displaces');
  await page.getByRole('link', { name: 'Keep the one on this device' }).click();
  await expectStep(page, 'emergency');
  expect((await savedDraft(page)).entries.customer_name).toBe('This Phone');

  await visit(page, link);
  await button(page, 'Open this one instead').click();
  await expectStep(page, 'emergency');
  expect((await savedDraft(page)).entries.customer_name).toBe('Someone Else');
});
