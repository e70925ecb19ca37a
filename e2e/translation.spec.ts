import {
  button,
  control,
  DEMO_LINK,
  expectStep,
  fillToReview,
  readCase,
  sampleEntries,
  submittedCaseId,
} from './support/applicant';
import { caseHeader, caseRows, createCase, openCaseAs, updateStatus } from './support/cases';
import { expect, hydrated, logIn, test, visit } from './support/fixtures';
import { translatedText, translatePage } from './support/translator';

const TRANSLATORS = {
  '<font> elements': {},
  "<font> elements, among the page's scripts": { apart: false },
  'texts of its own': { swapsFor: 'text' },
};

for (const [kind, translator] of Object.entries(TRANSLATORS)) {
  test(`with a translator that swaps in ${kind}, a case is made and moved`, async ({ page, apiAs }) => {
    await visit(page, DEMO_LINK);
    await translatePage(page, translator);
    await fillToReview(page);
    await expect(button(page, 'Next')).toHaveCount(0);
    await button(page, 'Submit').click();
    const id = await submittedCaseId(page);
    expect(await readCase(await apiAs('master'), id)).toMatchObject({ customer_race: 'Malay', bank_name: 'Maybank' });

    await openCaseAs(page, 'master', id);
    await translatePage(page, translator);
    await updateStatus(page, 'Submit To HQ', { Comment: 'Complete' });
    await updateStatus(page, 'Pending Documents');
    await page.getByRole('link', { name: 'View All Documents' }).click();
    await button(page, 'Check All').click();
    await expect(button(page, 'Download (1)')).toBeVisible();
    await button(page, 'Uncheck All').click();
    await expect(button(page, 'Download (0)')).toBeVisible();
  });
}

test('a sentence that the translator had joined up is whole again when one part of it changes', async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/dashboard?date_from=2026-01-05&date_to=2026-02-10');
  await translatePage(page);
  await button(page, 'Clear end date').click();
  await expect(page.getByText('Counts cases').locator('xpath=ancestor-or-self::p')).toHaveText(
    'Counts cases submitted from 5 Jan 2026.',
  );
});

test('a form that is translated and typed in before its script arrives still works', async ({
  page,
  browserErrors,
}) => {
  const held = [];
  await page.route('**/_next/static/**/*.js', (route) => held.push(route));
  await page.goto(DEMO_LINK, { waitUntil: 'commit' });
  await control(page, 'customer_name').fill('Kavitha A/P Raman');
  await translatePage(page);
  await page.route('**/_next/static/**/*.js', (route) => route.continue());
  for (const route of held) await route.continue();
  await hydrated(page);
  await expect(control(page, 'customer_name')).toHaveValue('Kavitha A/P Raman');

  await fillToReview(page);
  await expectStep(page, 'review');
  // React says that it drew the page anew.
  expect(browserErrors.splice(0)).toEqual([expect.stringContaining('#418')]);
});

test('names and numbers are not given to the translator, and the words around them are', async ({ page, request }) => {
  const { id, name } = await createCase(request);
  const kept = [
    name,
    sampleEntries.customer_name,
    'Siti Aminah',
    '900101',
    '345 6789',
    '5140',
    'Kenanga',
    'Maybank',
    `#${id}`,
  ];
  async function expectKept(translated) {
    await expect.poll(() => translatedText(page)).toContain(translated);
    const text = await translatedText(page);
    expect(kept.filter((value) => text.includes(value))).toEqual([]);
  }

  await visit(page, DEMO_LINK);
  await translatePage(page);
  await fillToReview(page);
  await expectKept('Married');
  await button(page, 'Submit').click();
  kept.push(`#${await submittedCaseId(page)}`, '/track/');
  await expectKept('Application Submitted');

  await logIn(page.request, 'master');
  await visit(page, '/portal/application');
  await translatePage(page);
  await expectKept('Applications');
  await caseRows(page).filter({ hasText: name }).click();
  await expect(caseHeader(page)).toContainText(name);
  kept.push('RM 0.00');
  await expectKept('Personal Details');
  await visit(page, '/portal/customer-profile');
  await translatePage(page);
  await expectKept('Occupation');
});
