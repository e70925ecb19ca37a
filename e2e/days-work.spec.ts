import { button } from './support/applicant';
import { caseHeader, moveCase } from './support/cases';
import { whatsAppMessage } from './support/chase';
import { card, confirm } from './support/desk';
import { test as base, expect, logIn, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { smallPhoto } from './support/sample-files';
import { expectRefused, field, sheet } from './support/screens';
import { answerOf, applyTo, businessToday, dataOf, hire, openBranch } from './support/team';

const test = base.extend({
  /** An agent of their own, and calls on their cases. */
  office: async ({ apiAs }, use) => {
    const [master, applicant] = [await apiAs('master'), await apiAs()];
    const lead = await hire(master, await openBranch(master));
    const post = (id, path, data = {}) => dataOf(master.post(`/api/loans/${id}/${path}`, { data }));
    await use({
      master,
      lead,
      post,
      apply: (changes) => applyTo(applicant, lead, changes),
      followUp: (id, note) =>
        answerOf(master.put(`/api/loans/${id}/follow-up`, { data: { date: businessToday(), note } })),
      async answer(id, type) {
        await post(id, 'requests', { types: [type] });
        const token = (await post(id, 'tracking-link')).url.split('/').at(-1);
        const request = (await dataOf(master.get(`/api/loans/${id}/requests`))).at(-1).id;
        await answerOf(
          applicant.post(`/api/tracking/${token}/requests/${request}`, { multipart: { file: await smallPhoto() } }),
        );
      },
    });
  },
});

const glance = (page) => card(page, 'At a glance');

test("an agent's Today leads to each case in one tap, and empties as the work is done", async ({ page, office }) => {
  const { master, lead, apply, followUp, answer } = office;
  const [due, answered] = [await apply({ customer_name: 'Devi Raman' }), await apply({ customer_name: 'Lim Mei' })];
  await apply({ customer_name: 'Hafiz Omar' });
  for (const id of [due, answered]) await moveCase(master, id, 'appeal');
  await followUp(due, 'Ring HR after lunch');
  await answer(answered, 'pay_slip');

  await logIn(page.request, lead.email);
  await visit(page, '/portal/dashboard');
  const today = card(page, 'Today');
  await expect(today.getByRole('heading', { level: 3 })).toHaveText([
    'Follow-ups due 1',
    'Answers from applicants 1',
    'New cases 1',
  ]);
  expect((await today.boundingBox()).y).toBeLessThan((await card(page, 'Totals').boundingBox()).y);
  await expectGoodLooks(page, 'today');

  await today.getByRole('link', { name: /^Devi Raman.*Ring HR after lunch/ }).tap();
  await button(glance(page), 'Follow-up done').tap();
  await expect(toast(page)).toHaveText('Follow-up done');
  await page.goBack();
  await today.getByRole('link', { name: /^Lim Mei.*Pay Slip/ }).tap();
  await button(glance(page), 'Done checking').tap();
  await expect(toast(page)).toHaveText('Marked as checked');
  await page.goBack();
  await today.getByRole('link', { name: /^Hafiz Omar/ }).tap();
  await button(page, 'Next: Submit To HQ').tap();
  await expect(page.getByRole('radio', { name: 'Submit To HQ' })).toBeChecked();
  await confirm(sheet(page, 'Update Application'), 'Update Status');
  await page.goBack();
  await expect(today).toContainText('None of your cases is waiting for you.');

  await page.getByRole('link', { name: 'Reports' }).tap();
  await expect(card(page, 'Funnel')).toBeVisible();
  await expect(card(page, 'Agents')).toHaveCount(0);
});

test('the first screen of a case with much to say holds it all, its next step and what is at hand', async ({
  page,
  office,
}) => {
  const { master, apply, post, followUp, answer } = office;
  const id = await apply({ customer_name: 'Muhammad Hafizuddin bin Abdul Rahman' });
  await post(id, 'submissions', { bank: 'Bank Rakyat', amount_asked: 85_000 });
  await followUp(id, 'Ask for the letter from the employer');
  await moveCase(master, id, 'submitted');
  await post(id, 'requests', { types: ['bank_statement'] });
  await answer(id, 'epf');
  await logIn(page.request, 'master');
  await visit(page, `/portal/application/edit/${id}`);

  await expect(glance(page).getByRole('definition')).toHaveText([
    'Bank Rakyat · RM 85,000.00',
    'Aina Zulkifli',
    'Unassigned',
    'Pay Slip. Asked for: Bank Statement',
    'EPF document, from the applicantDone',
    'Due: Ask for the letter from the employerDone',
  ]);
  const bar = await button(page, 'Update Application').boundingBox();
  const atHand = ['Call', 'Documents'].map((name) => page.getByRole('link', { name, exact: true }));
  for (const control of [
    ...atHand,
    ...['Next: assign it', 'WhatsApp', 'Bank pack'].map((name) => button(page, name)),
    page.getByRole('tablist'),
  ]) {
    const { y, height } = await control.boundingBox();
    expect(y + height).toBeLessThan(bar.y);
  }
  await expectGoodLooks(page, 'glance');

  await button(page, 'Next: assign it').tap();
  await page.getByRole('radio', { name: /^Priya Nair HQ · \d+ open cases$/ }).tap();
  await button(page, 'Done').tap();
  await expect(button(page, 'Next: chase the documents')).toBeVisible();
});

test('a next step from an old screen is not chosen once a colleague has moved the case', async ({ page, office }) => {
  const id = await office.apply();
  await logIn(page.request, 'master');
  await visit(page, `/portal/application/edit/${id}`);
  await moveCase(office.master, id, 'appeal');
  await button(page, 'Next: Submit To HQ').tap();
  const moving = sheet(page, 'Update Application');
  await expect(moving.getByRole('radio', { name: 'Loan Approved' })).toBeVisible();
  await expect(moving.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(moving.getByLabel('Other status')).toHaveValue('');
  await expect(caseHeader(page)).toContainText('Appeal');
});

test("WhatsApp has the stage's text in the applicant's language, as the master wrote it, and is logged", async ({
  page,
  context,
  office,
}) => {
  await context.route('https://wa.me/**', (route) => route.fulfill({ body: '' }));
  const id = await office.apply({ customer_name: 'Devi {link}', language: 'zh' });
  await logIn(page.request, 'master');
  await visit(page, '/portal/profile');
  await page.getByRole('link', { name: 'Messages to applicants' }).tap();
  await page.getByRole('tab', { name: '简体中文' }).tap();
  await expectGoodLooks(page, 'messages');
  await page.getByRole('button', { name: /^Closed/ }).tap();
  const editor = sheet(page, 'Closed');
  const text = field(editor, 'Text in 简体中文');
  await text.fill('{nama}，再见');
  await button(editor, 'Save').tap();
  await expectRefused(text, '\\{nama\\} is not a placeholder of this text.*');
  await expectGoodLooks(page, 'message-text');
  await text.fill('{name}，再见。{advisor}，{business}');
  await confirm(editor);

  await visit(page, `/portal/application/edit/${id}`);
  const send = sheet(page, 'Tell the applicant').getByRole('link', { name: 'WhatsApp' });
  await office.post(id, 'requests', { types: ['epf'] });
  await button(page, 'WhatsApp').tap();
  await expect(send).toHaveAttribute('href', /EPF/);
  for (const [status, expected] of [
    ['loan_disbursed', new RegExp(`^好消息！您的贷款申请 #${id} 已放款[^]*/track/`)],
    ['customer_cancelled', /^Devi \{link\}，再见。Aina Zulkifli，Amanah Advisory$/],
  ]) {
    await moveCase(office.master, id, status);
    // The sheet stays open, and follows the case when the screen is looked at again.
    await expect(async () => {
      await page.evaluate(() => dispatchEvent(new Event('focus')));
      expect(await whatsAppMessage(send)).toEqual({ to: '60123456789', text: expect.stringMatching(expected) });
    }).toPass();
    const [chat] = await Promise.all([context.waitForEvent('page'), send.tap(), page.waitForResponse('**/messages')]);
    await chat.close();
  }
  await button(page, 'Close').tap();
  await page.getByRole('tab', { name: 'Log' }).tap();
  await expect(page.getByText(/^Opened WhatsApp/)).toHaveText([/“Closed”, in 简体中文/, /“Paid out”, in 简体中文/]);
});

test('Next asks for what is missing, and ends at Fees Collected once the fee is settled', async ({ page, office }) => {
  const { master, apply, post } = office;
  const id = await apply();
  await answerOf(master.patch(`/api/loans/${id}/assign-case`, { data: { assignee_id: 1 } }));
  await logIn(page.request, 'master');
  async function openAt(status) {
    await moveCase(master, id, status);
    await visit(page, `/portal/application/edit/${id}`);
  }
  await openAt('pending_for_documents');
  await button(page, 'Next: request the documents').tap();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(3);
  await button(page, 'Ask').tap();
  await expect(sheet(page, 'Tell the applicant')).toContainText(/Pay Slip.*Bank Statement.*EPF/s);

  await answerOf(master.put(`/api/loans/${id}/agreed-fee`, { data: { amount: 1000 } }));
  await openAt('in_process_of_fees_collection');
  await expect(glance(page)).toContainText('RM 1,000.00 of the fee');
  await button(page, 'Next: send the invoice').tap();
  await button(page, 'Issue the invoice').tap();
  await button(sheet(page, 'Tell the applicant'), 'Close').tap();
  await page.getByRole('link', { name: 'Next: record a payment' }).tap();
  await expect(card(page, 'Fees')).toBeVisible();
  await post(id, 'payments', { amount: 600 });
  await post(id, 'write-off', { reason: 'Waived' });
  await page.goBack();
  await expect(button(page, 'Next: Fees Collected')).toBeVisible();
});

test('the master turns automatic mail off and on again, and sees what was saved without reading it back', async ({
  page,
}) => {
  await logIn(page.request, 'master');
  for (const [said, news] of [
    ['Turned off', false],
    ['Turned on', true],
  ]) {
    await visit(page, '/portal/profile/firm/messages');
    await page.route('**/api/automatic-mail', (route) =>
      route.request().method() === 'GET' ? route.abort() : route.continue(),
    );
    const control = page.getByRole('switch', { name: 'Tell of approval and payout' });
    await control.tap();
    await expect(toast(page)).toHaveText(said);
    await expect(control).toBeChecked({ checked: news });
    expect(await dataOf(page.request.get('/api/automatic-mail'))).toMatchObject({ news, reminders: true });
  }
});

test('an agent adds their phone, and applicants can reach it from the form and the tracking page', async ({
  page,
  office,
}) => {
  const { lead, apply, post } = office;
  await logIn(page.request, lead.email);
  await visit(page, '/portal/profile');
  await button(page, 'Add phone').tap();
  await page.getByRole('textbox', { name: /^Phone/ }).fill('+60 13 222 3344');
  await confirm(sheet(page, 'Your phone'));
  await expect(page.getByText('013-222 3344')).toBeVisible();

  for (const url of [`/new-application/?ref=${lead.referral_code}`, (await post(await apply(), 'tracking-link')).url]) {
    await visit(page, url);
    await expect(page.getByRole('link', { name: '013-222 3344' })).toHaveAttribute('href', 'tel:+60132223344');
    await expect(page.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute('href', 'https://wa.me/60132223344');
  }
  await expectGoodLooks(page, 'advisor-phone');
});

test('a due follow-up stands above later news, and the routine news of a case is one row', async ({
  page,
  apiAs,
  office,
}) => {
  const { master, lead, apply, post } = office;
  const [id, agent] = [await apply(), await apiAs(lead.email)];
  await answerOf(agent.put(`/api/loans/${id}/follow-up`, { data: { date: businessToday(), note: 'Ring HR' } }));
  await expect.poll(async () => (await answerOf(agent.get('/api/notifications'))).warnings).toHaveLength(1);
  await post(id, 'notes', { content: 'Any news?' });
  await moveCase(master, id, 'appeal');
  await logIn(page.request, lead.email);
  await visit(page, '/portal/notifications');
  await expect(page.getByRole('list', { name: 'Notifications' }).getByRole('link')).toHaveText([
    /A follow-up is due: Ring HR/,
    /moved the case to Appealand 2 earlier/,
  ]);
  await expectGoodLooks(page, 'notifications-collapsed');
});
