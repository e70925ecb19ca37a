import { english } from '../components/applicant/languages/en';
import { malay } from '../components/applicant/languages/ms';
import { chinese } from '../components/applicant/languages/zh';
import {
  addFiles,
  button,
  control,
  DEMO_LINK,
  documentCard,
  expectStep,
  fillSections,
  readCase,
  submittedCaseId,
} from './support/applicant';
import { linkIn, savedDraft, whatsAppMessage, withDevices } from './support/chase';
import { test as base, expect, hydrated, logIn, reload, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { pdf, smallPhoto } from './support/sample-files';

const test = withDevices(base);

for (const [locale, texts, name] of [
  ['en-MY', english, 'Devi A/P Raman'],
  ['ms-MY', malay, "Saa'diah binti Ali"],
  ['zh-CN', chinese, '陈美玲'],
]) {
  const { code, drafts, tracking, application } = texts;

  test(`${locale}: start, close the browser, continue elsewhere, submit, get a request, answer it`, async ({
    page: staff,
    newDevice,
    demo,
  }) => {
    const first = await newDevice({ locale });
    await visit(first, DEMO_LINK);
    await fillSections(first, { customer_name: name }, texts);
    await addFiles(first, 'id_card', [await smallPhoto('front.jpg')]);
    await expect.poll(async () => (await savedDraft(first))?.files).toHaveLength(1);
    const storageState = await first.context().storageState();
    await first.context().close();

    const phone = await newDevice({ locale, storageState });
    await visit(phone, DEMO_LINK);
    await expectStep(phone, 'documents', texts);
    await expect(phone.getByText(drafts.resumed)).toBeVisible();
    await expectGoodLooks(phone, `draft-resumed-${code}`);
    await button(phone, drafts.later).click();
    const draftLink = (await whatsAppMessage(phone.getByRole('link', { name: 'WhatsApp' }))).text;
    await expectGoodLooks(phone, `draft-later-${code}`);

    // Set to English, so the language comes from the draft.
    const laptop = await newDevice();
    const referrers = [];
    laptop.on('request', (request) => referrers.push(request.headers().referer));
    await visit(laptop, draftLink);
    await button(laptop, drafts.continue).click();
    await expectStep(laptop, 'documents', texts);
    await hydrated(laptop);
    await expect(laptop.getByRole('img', { name: 'front.jpg' })).not.toHaveJSProperty('naturalWidth', 0);
    await button(laptop, texts.next).click();
    await expect(laptop.getByText(name)).toBeVisible();
    await button(laptop, texts.submit).click();
    const id = await submittedCaseId(laptop, texts);
    const trackingLink = await laptop.getByRole('link', { name: tracking.open }).getAttribute('href');
    await visit(phone, draftLink);
    await expect(phone.getByRole('heading')).toHaveText(texts.link.dead);

    await logIn(staff.request, 'agent');
    await visit(staff, `/portal/application/my-cases/${id}`);
    await button(staff, 'Ask for documents').click();
    await staff.getByRole('checkbox', { name: 'Pay Slip' }).check();
    await staff.getByLabel('Note to the applicant').fill('<b>Nov & Dec</b>');
    await button(staff, 'Ask').click();
    const { to, text } = await whatsAppMessage(staff.getByRole('dialog').getByRole('link', { name: 'WhatsApp' }));
    expect([to, linkIn(text)]).toEqual(['60123456789', trackingLink]);
    expect(text).toContain(`${application.documents.pay_slip}\n<b>Nov & Dec</b>`);

    const answer = await visit(laptop, trackingLink);
    expect(answer.headers()['x-robots-tag']).toBe('noindex');
    expect(await answer.text()).not.toMatch(/9001011456|front\.jpg|\/api\/documents/);
    await expect(laptop.getByRole('heading', { level: 1 })).toHaveText(tracking.stages.received);
    await expect(laptop.getByRole('banner')).toContainText('Siti Aminah');
    await expect(documentCard(laptop, 'pay_slip')).toContainText('<b>Nov & Dec</b>');
    await expectGoodLooks(laptop, `tracking-asked-${code}`);
    await laptop
      .locator('input[name=pay_slip]')
      .setInputFiles([await pdf('november.pdf'), await smallPhoto('december.jpg')]);
    await expect(laptop.getByText(tracking.received.replace('{count}', '2'))).toBeVisible();
    await expect(laptop.getByText(tracking.needs.nothing)).toBeVisible();

    expect(await readCase(staff.request, id)).toMatchObject({ customer_name: name, pay_slip: { length: 2 } });
    await visit(staff, '/portal/notifications');
    await expect(staff.getByRole('listitem').filter({ hasText: name }).first()).toContainText(
      'The applicant sent Pay Slip',
    );

    for (const link of [draftLink, trackingLink]) {
      const token = link.split('/').at(-1);
      expect(referrers.join()).not.toContain(token);
      expect(demo.output).not.toContain(token);
    }
    await visit(phone, DEMO_LINK);
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText(texts.submitted.arrived);
    await button(phone, texts.submitted.another).click();
    await reload(phone);
    await expect(control(phone, 'customer_name')).toHaveValue('');
  });
}
