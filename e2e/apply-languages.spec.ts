import { english } from '../components/applicant/languages/en';
import { malay } from '../components/applicant/languages/ms';
import { chinese } from '../components/applicant/languages/zh';
import { button, control, DEMO_LINK, expectStep, fillToReview, readCase, submittedCaseId } from './support/applicant';
import { expect, reload, test, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';

for (const [locale, texts, notices, joined] of [
  ['ms-MY', malay, ['English', 'Bahasa Melayu'], '15 Mac 2021'],
  ['zh-CN', chinese, ['简体中文', 'English', 'Bahasa Melayu'], '2021年3月15日'],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a phone set to ${locale} gets that language alone, and the case the same values`, async ({ page, apiAs }) => {
      const received = [];
      page.on('response', (response) => {
        if (['document', 'script'].includes(response.request().resourceType())) received.push(response.text());
      });
      await visit(page, DEMO_LINK);
      const sent = (await Promise.all(received)).join();
      const languagesSent = [english, malay, chinese].filter((some) => sent.includes(some.headings.review));
      expect(languagesSent).toEqual([texts]);
      await expect(page.locator('html')).toHaveAttribute('lang', texts.application.locale);
      await expect(page.locator('summary')).toHaveText(notices);
      await expect(page.getByText(texts.privacy.gist)).toBeVisible();
      await expectGoodLooks(page, `apply-${locale}`);

      await fillToReview(page, {}, texts);
      await expect(page.getByText(joined)).toBeVisible();
      await expectGoodLooks(page, `apply-review-${locale}`);
      await button(page, texts.submit).click();
      expect(await readCase(await apiAs('agent'), await submittedCaseId(page, texts))).toMatchObject({
        customer_nationality: 'Malaysian',
        customer_race: 'Malay',
        employment_type: 'permanent',
        employment_occupation_sector: 'Transportation and Storage',
      });
    });
  });
}

test('a switch keeps what was typed, rewords the messages and is remembered', async ({ page }) => {
  await visit(page, DEMO_LINK);
  await page.getByLabel('Full name').fill('陈美玲');
  await button(page, 'Next').click();
  await page.getByLabel('Language').selectOption('zh');
  await expect(page.getByLabel('全名')).toHaveValue('陈美玲');
  await expect(control(page, 'customer_id_card_no')).toHaveAccessibleDescription(/请填写此项/);
  await expect(page).toHaveTitle(/^贷款申请/);

  await reload(page);
  await expectStep(page, 'personal', chinese);
  await expect(page.getByLabel('全名')).toHaveValue('陈美玲');
});

test('a switch without a connection says so and changes nothing', async ({ page, context }) => {
  await visit(page, DEMO_LINK);
  await context.setOffline(true);
  await page.getByLabel('Language').selectOption('ms');
  await expect(page.getByText('No connection')).toBeVisible();
  await expect(page.getByLabel('Language')).toHaveValue('en');

  await context.setOffline(false);
  await page.getByLabel('Language').selectOption('ms');
  await expectStep(page, 'personal', malay);
});
