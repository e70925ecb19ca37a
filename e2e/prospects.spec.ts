import { addFiles, button, control, DEMO_LINK, expectStep, fillSection, submittedCaseId } from './support/applicant';
import { loseNextAnswer } from './support/bad-line';
import { createCase, moveCase, ownIc } from './support/cases';
import { linkIn, savedDraft, whatsAppMessage, withDevices } from './support/chase';
import { card, confirm, field, fill, openDeskAs, openSheet } from './support/desk';
import { test as base, expect, logIn, reload, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { smallPhoto } from './support/sample-files';
import { countTaps } from './support/screens';
import { dataOf, unique } from './support/team';

const test = withDevices(base);

const newPhone = () => `011${unique()}`;
const saveProspect = (request, data) =>
  dataOf(request.post('/api/prospects', { data: { phone: newPhone(), ...data } }));
const lenderRow = (page, name) =>
  card(page, 'Who will lend')
    .getByRole('listitem')
    .filter({ has: page.getByRole('heading', { name }) });

test('a saved contact applies through her link, and goes to the best lender', async ({
  page,
  context,
  newDevice,
  apiAs,
}) => {
  test.slow();
  const [name, phone] = [`Cikgu ${unique()}`, newPhone()];
  await logIn(page.request, 'agent');
  await visit(page, '/portal/my-cases');

  await test.step('the agent saves a name and a phone', async () => {
    const taps = await countTaps(page);
    await button(page, 'New cases').tap();
    await page.getByRole('link', { name: 'Save a prospect' }).tap();
    await expect(field(page, 'Name')).toBeFocused();
    await page.keyboard.type(name);
    await field(page, 'Phone number').tap();
    await page.keyboard.type(phone);
    await expectGoodLooks(page, 'prospect-new');
    await loseNextAnswer(page, '**/api/prospects');
    await button(page, 'Save').tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    expect(await taps()).toBe(4);
    await expectGoodLooks(page, 'prospect');
  });

  const applicant = await newDevice();
  await test.step('her WhatsApp link fills both in', async () => {
    await button(page, 'Send the form').tap();
    await expectGoodLooks(page, 'prospect-link');
    const send = page.getByRole('link', { name: 'WhatsApp in English' });
    const { to, text } = await whatsAppMessage(send);
    expect(to).toBe(`6${phone}`);
    await context.route('https://wa.me/**', (route) => route.fulfill({ body: '' }));
    await send.tap();
    await expect(page.getByRole('main').locator('header')).toContainText('Link sent');
    await visit(applicant, linkIn(text));
    await expect(control(applicant, 'customer_name')).toHaveValue(name);
    expect((await control(applicant, 'customer_phone').inputValue()).replace(/\D/g, '')).toBe(phone);
  });

  const id = await test.step('she applies, and says what she earns and wants', async () => {
    const entries = { customer_name: name, customer_phone: phone, customer_id_card_no: `88${ownIc().slice(2)}` };
    const income = { employer_type: 'government', gross_income: '5000', wanted_amount: '30000' };
    for (const section of ['personal', 'emergency', 'employment', 'bank']) {
      await expectStep(applicant, section);
      await fillSection(applicant, section, { ...entries, ...income });
      await button(applicant, 'Next').click();
    }
    await expect(applicant.getByText('Usually left empty')).toBeVisible();
    await addFiles(applicant, 'id_card', [await smallPhoto()]);
    await button(applicant, 'Next').click();
    await expect(card(applicant, 'Bank Details')).toContainText('RM 30,000.00');
    await button(applicant, 'Submit').click();
    const submitted = await submittedCaseId(applicant);
    await button(applicant, 'Start another application').click();
    await expect(control(applicant, 'customer_name')).toHaveValue('');
    return submitted;
  });

  await test.step('the agent lists her debts, and sees who will lend', async () => {
    await reload(page);
    await page.getByRole('link', { name: `Open case #${id}` }).tap();
    await expect(card(page, 'At a glance')).toContainText('RM 30,000.00 wanted');
    await page.getByRole('link', { name: 'Who will lend' }).tap();
    await expect(card(page, 'Who will lend')).toBeInViewport();
    const sheet = await openSheet(page, 'Work it out', { 'Net monthly income': '5100', 'Monthly commitments': '1300' });
    await expect(field(sheet, 'Yearly rate in %')).toHaveAccessibleDescription(/ceiling of Bank Rakyat/);
    await button(sheet, 'Save').tap();
    await expect(field(sheet, 'Net monthly income')).toHaveAccessibleDescription(
      /more than the gross pay of RM 5,000.00/,
    );
    await fill(sheet, { 'Net monthly income': '4350' });
    for (const _ of [1, 2]) await button(sheet, 'Add a debt').tap();
    const second = sheet.getByRole('group', { name: 'debt 2' });
    await fill(second, { 'What for': 'Credit card', 'Each month': '900' });
    await second.getByLabel('Settle with this loan').check();
    await button(sheet, 'Save').tap();
    await expect(field(second, 'Balance')).toBeFocused();
    await fill(second, { Balance: '8000' });
    await expectGoodLooks(page, 'estimate-debts');
    await confirm(sheet);
    await expect(lenderRow(page, 'Bank Rakyat')).toContainText('Best fit');
    await expect(lenderRow(page, 'Bank Rakyat').getByRole('definition')).toHaveText([
      'RM 93,726.00',
      'RM 336.08',
      'RM 22,000.00',
    ]);
    await expect(card(page, 'Who will lend')).toContainText('An estimate, not an offer');
    await expect(page.getByRole('button', { name: /^Record submission/ })).toHaveCount(0);
  });

  await test.step('HQ records the submission in one tap', async () => {
    await moveCase(await apiAs('master'), id, 'documents_submitted');
    await openDeskAs(page, 'master', id);
    await lenderRow(page, 'Bank Rakyat').scrollIntoViewIfNeeded();
    await expectGoodLooks(page, 'who-will-lend');
    await page
      .getByRole('button', { name: /^Record submission/ })
      .first()
      .tap();
    await expect(toast(page)).toContainText(
      'Submission to Bank Rakyat recorded. The case is now at Processing Under Bank.',
    );
    await expect(card(page, 'Banks')).toContainText(/Bank Rakyat.*asked RM 30,000.00/);
    await expect(lenderRow(page, 'Bank Rakyat').getByRole('button')).toHaveCount(0);
  });
});

test("a colleague's number is pointed out without a name, and a callback leads from Today to a loss", async ({
  page,
  apiAs,
}) => {
  const [name, phone] = [`Encik ${unique()}`, newPhone()];
  await saveProspect(await apiAs('agent'), { name: 'Secret Client', phone });
  await logIn(page.request, 'agent2');
  await visit(page, '/portal/my-cases/prospects/new');
  await fill(page, { Name: name, 'Phone number': phone, Source: 'TikTok' });
  await button(page, 'Today').tap();
  await button(page, 'Save').tap();
  await expect(field(page, 'Phone number')).toHaveAccessibleDescription(/^A colleague already has this number/);
  await button(page, 'Save anyway').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);

  await visit(page, '/portal/dashboard');
  await page
    .getByRole('list', { name: /Prospects to call back/ })
    .getByRole('link', { name })
    .tap();
  const sheet = await openSheet(page, 'Work it out', {
    'Net monthly income': '4000',
    Age: '58',
    'Amount wanted': '20000',
  });
  await confirm(sheet);
  await page.getByRole('button', { name: /^Show \d+ more/ }).tap();
  await expect(lenderRow(page, 'Maybank')).toContainText('would be 64 at the last instalment');

  await button(page, 'Mark as lost').tap();
  await button(page, 'Does not qualify').tap();
  await confirm(page.getByRole('dialog'), 'Mark as lost');
  await visit(page, '/portal/my-cases/unfinished');
  await expectGoodLooks(page, 'prospects');
  await page.getByRole('tab', { name: 'Lost' }).tap();
  await page.getByRole('link', { name }).tap();
  await expect(button(page, 'Take up again')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Does not qualify');
  await page.goBack();
  await expect(page.getByRole('tab', { name: 'Lost' })).toHaveAttribute('aria-selected', 'true');

  await visit(page, '/portal/dashboard/reports');
  await expect(card(page, 'Conversion by source')).toContainText('TikTok');
});

test('the master finds a prospect by phone, downloads what is held and erases it', async ({ page, apiAs }) => {
  const phone = newPhone();
  await saveProspect(await apiAs('agent'), { name: 'To Be Erased', phone });
  await logIn(page.request, 'master');
  await visit(page, '/portal/my-cases/prospects');
  await page.getByRole('switch', { name: 'The whole firm' }).tap();
  await page.getByRole('searchbox').fill(phone);
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveCount(1);
  await page.getByRole('link', { name: 'To Be Erased' }).tap();
  const download = page.waitForEvent('download');
  await button(page, 'Download').tap();
  expect((await download).suggestedFilename()).toMatch(/^prospect_\d+\.zip$/);
  await button(page, 'Erase').tap();
  await button(page, 'Erase for good').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Prospects');
  expect(await dataOf(page.request.get(`/api/prospects?team=1&search=${phone}`))).toEqual([]);
});

test("an agent fills in a prospect's form, and a link that has ended opens a blank one", async ({
  page,
  newDevice,
}) => {
  await logIn(page.request, 'agent');
  const { id } = await saveProspect(page.request, { name: 'Beside Me' });
  await visit(page, `/portal/my-cases/prospects/${id}`);
  await page.getByRole('link', { name: 'Fill in for them' }).tap();
  await expect(control(page, 'customer_name')).toHaveValue('Beside Me');

  const stranger = await newDevice();
  await visit(stranger, `${DEMO_LINK}&for=%2F..%00`);
  await expect(control(stranger, 'customer_name')).toHaveValue('');
});

test("a link opened on a phone that holds another's form says whose that is", async ({ page, apiAs }) => {
  const agent = await apiAs('agent');
  const { id } = await saveProspect(agent, { name: 'Mariam' });
  await visit(page, DEMO_LINK);
  await fillSection(page, 'personal', { customer_name: 'Ali bin Abu' });
  await button(page, 'Next').click();
  await expect.poll(() => savedDraft(page)).toMatchObject({ step: 'emergency' });
  await visit(page, (await dataOf(agent.get(`/api/prospects/${id}`))).link);
  await expect(page.getByText('This is the unfinished application of Ali bin Abu')).toBeVisible();
  await button(page, 'Start over').click();
  await button(page, 'Delete and start over').click();
  await expect(control(page, 'customer_name')).toHaveValue('Mariam');
});

test('an estimate that is being typed stays on screen when the prospect applies', async ({ page, apiAs }) => {
  await logIn(page.request, 'agent');
  const { id } = await saveProspect(page.request, { name: 'Quick To Apply' });
  const { link } = await dataOf(page.request.get(`/api/prospects/${id}`));
  await visit(page, `/portal/my-cases/prospects/${id}`);
  const sheet = await openSheet(page, 'Work it out', { 'Net monthly income': '4000', 'Amount wanted': '20000' });
  await createCase(await apiAs(), { customer_name: 'Quick To Apply', prospect: new URL(link).searchParams.get('for') });
  await button(sheet, 'Save').tap();
  await expect(sheet).toContainText('has meanwhile applied, so this was not saved');
  await expect(field(sheet, 'Net monthly income')).toHaveValue('4,000.00');
});

test('an old screen records no submission for an estimate that has changed', async ({ page, apiAs }) => {
  const agent = await apiAs('agent');
  const { id } = await createCase(await apiAs(), { employer_type: 'private' });
  const save = (data) => dataOf(agent.patch(`/api/loans/${id}/affordability`, { data }));
  await save({
    gross_income: 6000,
    net_income: 5000,
    wanted_amount: 30_000,
    rate: 9,
    months: 60,
    employer_type: 'glc',
  });
  await openDeskAs(page, 'master', id);
  await expect(card(page, 'Who will lend')).toContainText('which says: Other private company');
  await save({ wanted_amount: 10_000 });
  const record = page.getByRole('button', { name: /^Record submission/ }).first();
  await record.tap();
  await expect(page.getByText(/^Nothing was recorded/)).toBeVisible();
  await expect(record).toContainText('RM 10,000.00');
  expect((await dataOf(agent.get(`/api/loans/${id}/desk`))).submissions).toEqual([]);
});
