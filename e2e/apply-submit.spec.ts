import {
  addFiles,
  button,
  control,
  DEMO_LINK,
  expectStep,
  fillSections,
  fillToReview,
  submittedCaseId,
} from './support/applicant';
import { expect, test, visit } from './support/fixtures';
import { smallPhoto } from './support/sample-files';

const NOT_CONFIRMED = 'We could not confirm that your application arrived';

async function casesNamed(apiAs, search) {
  const master = await apiAs('master');
  return (await (await master.get('/api/loans', { params: { search } })).json()).data.map(({ id }) => id);
}

/** Sends the next application to the real backend with some of it swapped. */
function tamperOnce(page, changes) {
  const swap = (route) => route.continue({ postData: { ...route.request().postDataJSON(), ...changes } });
  return page.route('**/api/loans', swap, { times: 1 });
}

test('a double tap on Next does not submit, and one on Submit gives one case', async ({ page, apiAs }) => {
  await visit(page, DEMO_LINK);
  await fillSections(page, { customer_name: 'Tapped Twice' });
  await addFiles(page, 'id_card', [await smallPhoto()]);
  await button(page, 'Next').dblclick();
  await expect(button(page, 'Submit')).not.toHaveAttribute('aria-busy');
  expect(await casesNamed(apiAs, 'Tapped Twice')).toEqual([]);

  await button(page, 'Submit').evaluate((submit) => {
    submit.click();
    submit.click();
  });
  const id = await submittedCaseId(page);
  expect(await casesNamed(apiAs, 'Tapped Twice')).toEqual([id]);
});

test('an application that never arrived is sent as corrected, under the same key', async ({ page }) => {
  await visit(page, DEMO_LINK);
  await fillToReview(page);
  const keys = [];
  await page.route('**/api/loans', (route) => {
    keys.push(route.request().headers()['idempotency-key']);
    return keys.length < 3 ? route.abort() : route.continue();
  });
  for (const count of [1, 2]) {
    await button(page, 'Submit').click();
    await expect.poll(() => keys.length).toBe(count);
    await expect(page.getByText(NOT_CONFIRMED)).toBeVisible();
  }
  await button(page, 'Change Bank Details').click();
  await control(page, 'bank_name').selectOption('CIMB');
  await button(page, 'Back to the review').click();
  await button(page, 'Submit').click();
  await submittedCaseId(page);
  expect(keys).toEqual([keys[0], keys[0], keys[0]]);
});

test("the server's refusals show at their step and field", async ({ page }) => {
  await visit(page, DEMO_LINK);
  await fillToReview(page);
  for (const [name, sent, step, message] of [
    ['emergency_contact_phone', '1', 'emergency', /Please enter a phone number/],
    ['id_card', ['/api/documents/gone'], 'documents', /no longer available/],
  ]) {
    await tamperOnce(page, { [name]: sent });
    await button(page, 'Submit').click();
    await expectStep(page, step);
    await expect(control(page, name)).toBeFocused();
    await expect(control(page, name)).toHaveAccessibleDescription(message);
    await button(page, 'Back to the review').click();
    await expectStep(page, 'review');
    await expect(page.getByText('Your application was not sent')).toHaveCount(0);
  }

  await tamperOnce(page, { referral: 'Nobody' });
  await button(page, 'Submit').click();
  await expect(page.getByText('Invalid referral link')).toBeVisible();
  await button(page, 'Submit').click();
  await submittedCaseId(page);
});
