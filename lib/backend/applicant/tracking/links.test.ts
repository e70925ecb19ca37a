import { expect, test } from 'vitest';
import { tokenIn, trackedCase } from '../../testing/applicant';
import { openFirm } from '../../testing/firm';
import { startMailServer } from '../../testing/mail-server';
import { DAY } from '../../testing/portal';

const share = async (user, id, body = {}) =>
  (await user.call('POST /loans/{id}/tracking-link', { params: { id }, body })).data;

const refusalOf = ({ applicant }, token) => applicant.refused('GET /tracking/{token}', { params: { token } });

test('the link tells the stage, what is needed and the advisor, and nothing else', async () => {
  const firm = await openFirm();
  const { id, url, follow } = await trackedCase(firm, { language: 'zh' });
  expect(url).toMatch(/^https:\/\/portal\.test\/track\/[\w-]{43}$/);
  const told = { id, advisor_name: 'Siti Aminah', language: 'zh', requests: [] };
  expect(await follow()).toEqual({ ...told, stage: 'received', need: 'nothing' });

  await firm.master.move(id, 'processing_under_bank', { comment: 'A slip' });
  await firm.master.move(id, 'new', { undo: true });
  for (const [status, stage, need] of [
    ['pending_agreement_signed', 'preparing', 'agreement'],
    ['processing_under_bank', 'bank', 'nothing'],
    ['pending_for_additional_documents', 'bank', 'documents'],
    ['loan_rejected', 'bank', 'nothing'],
    ['loan_approved', 'approved', 'loan_agreement'],
    ['customer_unreachable', 'closed', 'contact'],
    ['loan_disbursed', 'paid', 'nothing'],
  ]) {
    await firm.master.move(id, status, { comment: 'For staff only' });
    expect(await follow(), status).toEqual({ ...told, stage, need });
  }
});

test('a retried submission gives the same link, in whichever language', async () => {
  const { applicant, form } = await openFirm();
  const body = await form();
  const submit = (language) =>
    applicant.call('POST /loans', { body: { ...body, language }, headers: { 'idempotency-key': 'once' } });
  expect(await submit('ms')).toEqual(await submit('zh'));
});

test('staff copy the link again, change its language and replace it', async () => {
  const firm = await openFirm();
  const { agent, applicant } = firm;
  const { id, url, token } = await trackedCase(firm, { language: 'ms' });
  const wording = { stage: 'received', business_name: 'Teguh Advisory', texts: [] };
  expect(await share(agent, id)).toEqual({ url, language: 'ms', version: 1, wording });
  expect(await share(agent, id, { language: 'zh' })).toEqual({ url, language: 'zh', version: 2, wording });

  const replaced = await share(agent, id, { replace: true });
  expect(replaced.language).toBe('zh');
  await applicant.call('GET /tracking/{token}', { params: { token: tokenIn(replaced.url) } });
  expect(await refusalOf(firm, token)).toEqual(await refusalOf(firm, 'not a token'));
  expect((await agent.read(id)).comments[0].content).toBe('Replaced the tracking link.');
});

test('a case without a link gets one when it is first wanted', async () => {
  const { portal, agent, applicant, apply } = await openFirm();
  const id = await apply();
  await portal.sql('delete from tracking_links');
  const token = tokenIn((await share(agent, id)).url);
  expect((await applicant.call('GET /tracking/{token}', { params: { token } })).data.id).toBe(id);
});

test('a link ends with an erasure, or 90 days after its case is closed', async () => {
  const firm = await openFirm();
  const [erased, closed, open] = [await trackedCase(firm), await trackedCase(firm), await trackedCase(firm)];
  const wrong = await refusalOf(firm, 'wrong');
  await firm.master.call('POST /loans/{id}/erase-customer', { params: { id: erased.id } });
  expect(await refusalOf(firm, erased.token)).toEqual(wrong);

  await firm.master.move(closed.id, 'customer_cancelled', { comment: 'Changed their mind' });
  firm.portal.wait(90 * DAY - 1);
  expect((await closed.follow()).stage).toBe('closed');
  firm.portal.wait(1);
  expect(await refusalOf(firm, closed.token)).toEqual(wrong);
  expect((await open.follow()).stage).toBe('received');
});

test("the link and each request go by e-mail, in the applicant's language, and into no log", async () => {
  const mailbox = await startMailServer();
  const firm = await openFirm({ mail: { smtpUrl: mailbox.url } });
  const { id, url, token, ask } = await trackedCase(firm, { language: 'zh', customer_email: 'mei@example.test' });
  await (await trackedCase(firm)).ask(['epf']);
  await firm.portal.backend.runDueTasks();
  await ask(['epf', 'pay_slip'], '<b>{id}</b> 最近三个月');
  await firm.portal.backend.runDueTasks();

  expect(mailbox.mails).toMatchObject([
    { to: { text: 'mei@example.test' }, subject: `您的贷款申请 #${id}`, text: expect.stringContaining(url) },
    {
      html: false,
      text: expect.stringContaining(`• 薪水单\n• 公积金（EPF）文件\n<b>{id}</b> 最近三个月\n\n请在这里上传：\n${url}`),
    },
  ]);
  expect(JSON.stringify(firm.portal.logs)).not.toContain(token);
});
