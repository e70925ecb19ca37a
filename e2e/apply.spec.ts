import {
  addFiles,
  applyThroughForm,
  button,
  control,
  DEMO_LINK,
  expectStep,
  fillSection,
  fillSections,
  fillToReview,
  readCase,
  sampleEntries,
} from './support/applicant';
import { expect, reload, test, visit } from './support/fixtures';
import { expectGoodLooks, scriptBytes } from './support/looks';
import { pdf, smallPhoto } from './support/sample-files';

test('an applicant goes through five steps and the review', async ({ page, apiAs }) => {
  await visit(page, DEMO_LINK);
  await expect(page.getByText('Your advisor: Siti Aminah')).toBeVisible();
  const stepper = page.getByRole('list', { name: 'Progress' });
  await expect(stepper.getByRole('listitem')).toHaveText(['Step 1', 'Step 2', 'Step 3', 'Step 4', 'Step 5', 'Done']);
  await expect(page.getByLabel('Nationality')).toHaveValue('Malaysian');
  await expect(page.getByLabel('Nationality')).not.toBeEditable();
  await expect(page.getByLabel('Number of children')).toHaveValue('0');

  for (const [index, section] of ['personal', 'emergency', 'employment', 'bank'].entries()) {
    await expect(stepper.locator('[aria-current=step]')).toHaveText(`Step ${index + 1}`);
    await expectGoodLooks(page, `apply-${section}`);
    await fillSection(page, section);
    await button(page, 'Next').click();
  }
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'ID Card',
    'Pay Slip (optional)',
    'Bank Statement (optional)',
    'EPF document (optional)',
    'Agreement Document (optional)',
    'Supporting document (optional)',
  ]);
  await button(page, 'Next').click();
  await expect(control(page, 'id_card')).toBeFocused();
  await expect(control(page, 'id_card')).toHaveAccessibleDescription(/Please add a photo or scan of your ID card/);
  await addFiles(page, 'id_card', [await smallPhoto(), await smallPhoto('image.jpg', '#e6c39e')]);
  await addFiles(page, 'pay_slip', [await pdf('payslip-november.pdf')]);
  await expectGoodLooks(page, 'apply-documents');
  await button(page, 'Next').click();

  await expect(stepper.locator('[aria-current=step]')).toHaveText('Done');
  await expect(page.getByRole('region', { name: 'Employment Details' })).toContainText('15 Mar 2021');
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expect(page.getByText(/Download Profile PDF|View All Documents/)).toHaveCount(0);
  await expectGoodLooks(page, 'apply-review');
  await button(page, 'Submit').click();

  await expect(page.getByRole('heading', { name: 'Application Submitted !' })).toBeFocused();
  await expectGoodLooks(page, 'apply-submitted');
  const id = (await page.getByText(/^#\d+$/).textContent()).slice(1);
  expect(await readCase(await apiAs('agent'), id)).toMatchObject({
    ...sampleEntries,
    customer_id_card_no: '900101145678',
    customer_nationality: 'Malaysian',
    customer_religion: null,
    customer_no_of_children: 2,
    customer_phone: '+60123456789',
    emergency_contact_phone: '+60198765432',
    disbursement_acc_no: '514012345678',
    status: 'new',
    lead_name: 'Siti Aminah',
    consent_at: expect.any(String),
    files: [{ name: 'image.jpg' }, { name: 'image.jpg' }, { name: 'payslip-november.pdf', type: 'pay_slip' }],
  });
});

test('Next names each fault at its field, focuses the first and keeps what was typed', async ({ page }) => {
  await visit(page, DEMO_LINK);
  await page.getByLabel('Phone number').fill('12345');
  await button(page, 'Next').click();
  await expect(page.getByLabel('Full name')).toBeFocused();
  await expect(page.getByLabel('Full name')).toHaveAccessibleDescription(/Please fill in this field/);
  await expect(page.getByLabel('Race')).toHaveAccessibleDescription('Please choose one of the options');
  await expect(page.getByLabel('Phone number')).toHaveValue('12345');
  await expect(page.getByLabel('Phone number')).toHaveAccessibleDescription(/Please enter a phone number/);
  await expect(page.getByRole('checkbox', { name: /religion/ })).toHaveAccessibleDescription(/give your consent/);
  await expect(page.getByLabel('Religion (optional)')).not.toHaveAttribute('aria-invalid');
  await expectGoodLooks(page, 'apply-errors');

  await fillSection(page, 'personal');
  await expectGoodLooks(page, 'apply-notice');
  const ic = page.getByLabel('IC number');
  for (const [typed, message] of [
    ['010229-14-5678', /there is no date 010229/],
    ['900101-17-5678', /two middle digits: no IC has 17/],
    ['900101-14', /12 digits of the IC/],
  ]) {
    await ic.fill(typed);
    await expect(ic).not.toHaveAttribute('aria-invalid');
    await button(page, 'Next').click();
    await expect(ic).toBeFocused();
    await expect(ic).toHaveAccessibleDescription(message);
  }
});

test('what people really type is stored in one form, and stays text', async ({ page, apiAs }) => {
  const address = '<script>alert("x")</script>\n\'Taman\' 🏠';
  const rows = {
    customer_name: ["Saa'diah A/P 陈美玲 @ கவிதா", "Saa'diah A/P 陈美玲 @ கவிதா"],
    customer_id_card_no: ['000229–14–5678 ', '000229145678'],
    customer_email: [' Siti@Example.COM ', expect.stringMatching(/^siti@example\.com$/i)],
    customer_phone: ['+60 012-345 6789', '+60123456789'],
    customer_home_address: [address, address],
    emergency_contact_phone: ['+65 8123 4567', '+6581234567'],
    employment_office_tel_no: ['1300 88 0000', '1300880000'],
    employment_hr_tel_no: ['03-2161 0000 ext 12', '+60321610000 ext 12'],
    disbursement_acc_no: ['0012-3456-78', '0012345678'],
  };
  const column = (index) => Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row[index]]));
  const id = await applyThroughForm(page, DEMO_LINK, column(0));
  expect(await readCase(await apiAs('agent'), id)).toMatchObject(column(1));
});

test('the joined date goes back twenty years, in weeks from Monday, and Back closes its sheet', async ({ page }) => {
  await visit(page, DEMO_LINK);
  for (const section of ['personal', 'emergency']) {
    await fillSection(page, section);
    await button(page, 'Next').click();
  }
  await expect(page.getByText('If earlier, choose the earliest date')).toBeVisible();
  await page.getByLabel('Joined date').click();
  const sheet = page.getByRole('dialog');
  await button(sheet, 'Choose the exact day').click();
  await expect(sheet.locator('th').first()).toHaveText('Mo');
  const years = await sheet.getByRole('combobox', { name: 'Year' }).locator('option').allTextContents();
  expect(years[0] - years.at(-1)).toBe(20);
  await expectGoodLooks(page, 'apply-calendar');
  await page.goBack();
  await expect(sheet).toBeHidden();
  await expectStep(page, 'employment');
});

test("step 1 shows the notice's gist, and the joined date takes three taps", async ({ page }) => {
  await visit(page, DEMO_LINK);
  await expect(page.getByText(/^We use your details/)).toBeVisible();
  await expect(page.getByText(/Personal Data Protection Act/)).toBeHidden();
  await page.locator('summary', { hasText: 'English' }).tap();
  await expect(page.getByText(/Personal Data Protection Act/)).toBeVisible();
  for (const section of ['personal', 'emergency']) {
    await fillSection(page, section);
    await button(page, 'Next').click();
  }
  await page.getByLabel('Joined date').tap();
  await expect(button(page, '2021')).toBeVisible();
  await expectGoodLooks(page, 'apply-years');
  await button(page, '2021').click();
  await expectGoodLooks(page, 'apply-months');
  await button(page, 'Mar').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByLabel('Joined date')).toHaveText('1 Mar 2021');
  await page.getByLabel('Joined date').tap();
  await page.locator('[data-day="2021-03-15"] button').tap();
  await expect(control(page, 'employment_joined_date')).toHaveText('15 Mar 2021');
});

test('Change leads to one section and back to the review', async ({ page }) => {
  await visit(page, DEMO_LINK);
  await fillToReview(page);
  await button(page, 'Change Emergency Contact').click();
  await page.getByLabel("Mother's name").fill('');
  await button(page, 'Back to the review').click();
  await expect(page.getByLabel("Mother's name")).toBeFocused();
  await page.getByLabel("Mother's name").fill('Zainab binti Ali');
  await button(page, 'Back to the review').click();
  await expect(page.getByRole('region', { name: 'Emergency Contact' })).toContainText('Zainab binti Ali');
  await button(page, 'Back').click();
  await expectStep(page, 'documents');
});

test('a reload and Back lose no answer, and success leaves none behind', async ({ page }) => {
  await visit(page, DEMO_LINK);
  await fillSections(page);
  await addFiles(page, 'id_card', [await smallPhoto('front.jpg')]);
  await reload(page);
  await expectStep(page, 'documents');
  await expect(page.getByRole('img', { name: 'front.jpg' })).not.toHaveJSProperty('naturalWidth', 0);

  await page.goBack();
  await expect(page.getByLabel('Account number')).toHaveValue('5140 1234 5678');
  await button(page, 'Back').click();
  await expect(page.getByLabel('Joined date')).toHaveText('15 Mar 2021');
  await page.getByLabel('Position').fill('');
  await page.goForward();
  await expectStep(page, 'employment');
  await page.getByLabel('Position').fill('Clerk');
  for (const step of ['bank', 'documents', 'review']) {
    await button(page, 'Next').click();
    await expectStep(page, step);
  }
  await button(page, 'Submit').click();
  await expect(page.getByText('Application Submitted !')).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);

  await reload(page);
  await expect(page.getByText(/^#\d+$/)).toBeVisible();
  await button(page, 'Start another application').click();
  await expect(page.getByLabel('Full name')).toHaveValue('');
});

test('what is entered before the script arrives is kept', async ({ page }) => {
  let letScriptsThrough = () => {};
  const held = new Promise((resolve) => {
    letScriptsThrough = resolve;
  });
  await page.route('**/_next/**/*.js', (route) => held.then(() => route.continue()));
  await page.goto(DEMO_LINK, { waitUntil: 'commit' });
  await fillSection(page, 'personal');
  await button(page, 'Next').click();
  await page.getByLabel('Language').selectOption('ms');
  letScriptsThrough();
  await page.getByLabel('Bahasa', { exact: true }).selectOption('en');

  await button(page, 'Next').click();
  await expectStep(page, 'emergency');
  await button(page, 'Back').click();
  for (const name of ['customer_name', 'customer_race', 'customer_no_of_children', 'customer_home_address']) {
    await expect(control(page, name)).toHaveValue(sampleEntries[name]);
  }
});

test('the form works over plain HTTP, in a browser that refuses storage', async ({ page, demo }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  expect(await applyThroughForm(page, `http://portal.test:${demo.port}${DEMO_LINK}`)).toBeGreaterThan(0);
});

for (const locale of ['en-MY', 'ms-MY', 'zh-CN']) {
  test.describe(() => {
    test.use({ locale });
    test(`a cold load in ${locale} takes less than 150 kB of script`, async ({ page }) => {
      await page.goto(DEMO_LINK, { waitUntil: 'networkidle' });
      const bytes = await scriptBytes(page);
      test.info().annotations.push({ type: 'script bytes', description: String(bytes) });
      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThan(150_000);
    });
  });
}
