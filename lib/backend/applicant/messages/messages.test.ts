import { expect, test } from 'vitest';
import { standardTexts } from '@/lib/domain/applicant/standard-texts';
import { newPhone, trackedCase } from '../../testing/applicant';
import { openFirm } from '../../testing/firm';

const write = (master, kind, language, text, version) =>
  master.attempt('PUT /message-texts/{kind}/{language}', { params: { kind, language }, body: { text, version } });

test("staff get the case's stage and the master's texts in the applicant's language", async () => {
  const firm = await openFirm();
  const { master, agent } = firm;
  const { id } = await trackedCase(firm, { language: 'ms' });
  const wording = async () =>
    (await agent.call('POST /loans/{id}/tracking-link', { params: { id }, body: {} })).data.wording;
  const { version } = (await master.call('GET /message-texts')).data;
  await write(master, 'paid', 'zh', '恭喜', version);
  await write(master, 'paid', 'ms', ' Tahniah, {name}!\r\n{link} ', version);
  await master.move(id, 'loan_disbursed', { comment: 'Paid' });
  expect(await wording()).toEqual({
    stage: 'paid',
    business_name: 'Teguh Advisory',
    texts: [{ kind: 'paid', language: 'ms', text: 'Tahniah, {name}!\n{link}' }],
  });

  for (const standard of [null, standardTexts.ms.paid]) {
    await write(master, 'paid', 'ms', 'Tahniah');
    await write(master, 'paid', 'ms', standard);
    expect((await wording()).texts).toEqual([]);
  }
});

test('an unknown placeholder is refused by name, and nothing is stored', async () => {
  const { master } = await openFirm();
  const { status, answer } = await write(master, 'approved', 'en', 'Dear {nama}, you get {amount}');
  expect([status, answer.errors.text[0]]).toEqual([
    422,
    expect.stringMatching(/^{nama} and {amount} are not placeholders/),
  ]);
  expect((await master.call('GET /message-texts')).data.texts).toEqual([]);
});

test('a text that is used leaves a line in the log, and notifies nobody', async () => {
  const { agent, manager, apply } = await openFirm();
  const id = await apply();
  await manager.call('POST /loans/{id}/messages', { params: { id }, body: { kind: 'received', language: 'ms' } });
  expect((await agent.read(id)).comments[0]).toMatchObject({
    content: 'Opened WhatsApp with the text “Received”, in Bahasa Melayu.',
    user: { name: 'Tan Wei Ming' },
  });
  expect((await agent.all('GET /notifications'))[0].data.message).toBe('New application received');
});

test("an advisor's phone is on the form, a draft's link and the tracking page, until they remove it or leave", async () => {
  const firm = await openFirm();
  const { master, agent, colleague, applicant } = firm;
  const { follow } = await trackedCase(firm);
  const device = newPhone(firm);
  await device.save();
  const token = await device.link();
  const shown = async () =>
    [
      (await applicant.call('GET /verify-referral', { query: { ref: agent.referral_code } })).data,
      (await applicant.call('GET /draft/links/{token}', { params: { token } })).data,
      await follow(),
    ].map(({ advisor_phone }) => advisor_phone);

  expect((await agent.editUser(agent, { phone: '12345' })).answer.errors).toHaveProperty('phone');
  expect((await colleague.editUser(agent, { phone: '0199990000' })).status).toBe(403);
  await agent.editUser(agent, { phone: '０１２-２２２ ３３４４' });
  await master.editUser(agent, { name: 'Siti A.' });
  expect(await shown()).toEqual(Array(3).fill('+60122223344'));
  expect((await colleague.call('GET /users/{id}', { params: agent })).data).toEqual({ id: agent.id, name: 'Siti A.' });

  await agent.editUser(agent, { phone: '' });
  expect(await shown()).toEqual(Array(3).fill(undefined));
  await master.editUser(agent, { phone: '0122223344', status: 'inactive' });
  expect((await follow()).advisor_phone).toBeUndefined();
});
