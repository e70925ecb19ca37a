import { captured } from '../lib/gateway/laravel/testing/captured';
import { oldCase } from '../lib/gateway/laravel/testing/records';
import { button, control, DEMO_LINK, expectStep, fillToReview, submittedCaseId } from './support/applicant';
import { caseRows, openCaseAs } from './support/cases';
import { expect, hydrated, toast, visit } from './support/fixtures';
import { loginOf, test } from './support/laravel';
import { expectRefused } from './support/screens';
import { fillLogin } from './support/story';

const UNREACHABLE = 'The service cannot be reached right now. Please try again in a moment.';
const IMPROPER = 'The service is not answering properly. Please try again.';

const webPage = () => new Response('<html><h1>Welcome to nginx!</h1>', { headers: { 'content-type': 'text/html' } });

const invalid = (field, text) => () =>
  Response.json({ message: 'The given data was invalid.', errors: { [field]: [text] } }, { status: 422 });

const tooMany = () =>
  Response.json({ message: 'Too Many Attempts.' }, { status: 429, headers: { 'retry-after': '90' } });

test('an edit outlasts a backend that is dead, slow, redirecting, broken, busy or refusing', async ({
  page,
  laravel,
}) => {
  laravel.loans.push(oldCase(1));
  await openCaseAs(page, 'master', 1);
  await button(page, 'Edit').click();
  await control(page, 'employment_position').fill('Buyer');

  await laravel.stop();
  await button(page, 'Done').click();
  await expect(toast(page)).toHaveText(UNREACHABLE);
  await laravel.start();

  for (const [answer, status, message] of [
    [webPage, 502, IMPROPER],
    [() => new Promise(() => {}), 504, 'The server took too long to answer. Please try again.'],
    [() => Response.redirect(`${laravel.origin}/login`), 502, IMPROPER],
    [tooMany, 429, 'Too many requests. Please try again in 2 minutes.'],
    [() => captured('500'), 502, IMPROPER],
    [invalid('employment_position', 'The position is not known.'), 422, 'The position is not known.'],
  ]) {
    laravel.answers['PUT /loans/{id}'] = answer;
    const [response] = await Promise.all([page.waitForResponse('**/api/loans/1'), button(page, 'Done').click()]);
    expect(response.status()).toBe(status);
    await expect(toast(page)).toHaveText(message);
  }
  await expectRefused(control(page, 'employment_position'), 'The position is not known.');

  laravel.answers = {};
  await button(page, 'Done').click();
  await expect(toast(page)).toHaveText('Application updated!');
  expect(laravel.loans[0].employment_position).toBe('Buyer');
});

test("an applicant's answers and files outlast the faults, and make one case", async ({ page, laravel }) => {
  await visit(page, DEMO_LINK);
  await fillToReview(page);

  await laravel.stop();
  await button(page, 'Submit').click();
  await expect(page.getByText('We could not confirm that your application arrived')).toBeInViewport();
  await laravel.start();

  laravel.answers['POST /loans'] = tooMany;
  await button(page, 'Submit').click();
  await expect(page.getByText(/too many applications/)).toBeInViewport();

  laravel.answers['POST /loans'] = invalid('customer_phone', 'The customer phone has already been taken.');
  await button(page, 'Submit').click();
  await expectStep(page, 'personal');
  await expectRefused(control(page, 'customer_phone'), 'The customer phone has already been taken.');

  laravel.answers = {};
  await control(page, 'customer_phone').fill('019-111 2222');
  await button(page, 'Back to the review').click();
  await button(page, 'Submit').click();
  await submittedCaseId(page);
  expect(laravel.loans).toMatchObject([{ customer_phone: '+60191112222', id_card: [expect.any(String)] }]);
});

test('a list that fails offers a retry, and a 401 leads to the login and back', async ({ page, laravel }) => {
  laravel.loans.push(oldCase(1));
  await visit(page, '/portal/application');
  laravel.answers['POST /login'] = tooMany;
  await fillLogin(page, loginOf('master'));
  await expect(toast(page)).toHaveText('Too many requests. Please try again in 2 minutes.');

  laravel.answers = { 'GET /loans': webPage };
  await button(page, 'Login').click();
  await expect(page.getByText(IMPROPER)).toBeVisible();
  laravel.answers = {};
  await button(page, 'Try again').click();
  await expect(caseRows(page)).toHaveCount(1);

  // /me still takes the token, which could send the login page and the list back and forth.
  laravel.answers = { 'GET /loans': () => captured('401') };
  await visit(page, '/portal/application');
  await expect(page).toHaveURL('/portal?next=%2Fportal%2Fapplication');
  laravel.answers = {};
  await hydrated(page);
  await fillLogin(page, loginOf('master'));
  await expect(caseRows(page)).toHaveCount(1);

  laravel.tokens.clear();
  await button(page, 'Refresh').click();
  await expect(button(page, 'Login')).toBeVisible();
});
