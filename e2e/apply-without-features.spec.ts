import { button, fillToReview } from './support/applicant';
import { expect, logIn, reload, visit } from './support/fixtures';
import { loginOf, test } from './support/laravel';

const INCOME_FIELDS = /Amount wanted|Gross monthly pay|Kind of employer/;

test('in front of a backend without these features, nothing offers them or asks for them', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await visit(page, '/new-application/?ref=RahmanYusof');
  await fillToReview(page);
  await reload(page);
  await expect(button(page, 'Submit')).toBeVisible();
  await expect(page.getByText(/Continue later|Start over/)).toHaveCount(0);
  await expect(page.getByText(INCOME_FIELDS)).toHaveCount(0);
  await button(page, 'Change Bank Details').click();
  await expect(page.getByRole('textbox')).toHaveCount(1);
  await button(page, 'Back to the review').click();
  await button(page, 'Submit').click();
  await expect(page.getByText('Application Submitted !')).toBeVisible();
  await expect(page.getByText('Follow your application')).toHaveCount(0);

  const { email, password } = loginOf('master');
  await logIn(page.request, email, password);
  await visit(page, '/portal/application/edit/1');
  await expect(page.getByText('View All Documents')).toBeVisible();
  await expect(page.getByText('With the applicant')).toHaveCount(0);
  await expect(page.getByText(INCOME_FIELDS)).toHaveCount(0);
  expect((await (await page.request.get('/api/loans/1')).json()).data).not.toHaveProperty('gross_income');
  await visit(page, '/portal/dashboard');
  await button(page, 'New loan').click();
  await expect(button(page, 'Copy')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(0);
  expect(asked.filter((path) => /^\/api\/.*(draft|tracking|requests|lenders|prospect)/.test(path))).toEqual([]);

  await visit(page, '/track/anything');
  await expect(page.getByRole('heading')).toHaveText('This link does not work');
});
