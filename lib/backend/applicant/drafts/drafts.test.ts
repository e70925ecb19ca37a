import { expect, test } from 'vitest';
import { draftBody, newPhone, ref } from '../../testing/applicant';
import { photo } from '../../testing/files';
import { answers, openFirm } from '../../testing/firm';
import { DAY, HOUR, MINUTE } from '../../testing/portal';

const checkLink = (client, token) => client.attempt('GET /draft/links/{token}', { params: { token } });

async function started() {
  const firm = await openFirm();
  const phone = newPhone(firm);
  const { url } = await phone.upload(await photo('front.jpg'), ref);
  const id = await phone.save({ id_card: [url] });
  return { ...firm, firm, phone, id, url };
}

test('a draft comes back as typed, to its own phone and under its own lead alone', async () => {
  const { firm, phone, id, url, colleague } = await started();
  const entries = { customer_name: '<b>陈美玲</b>\0', customer_id_card_no: '9001' };
  await phone.save({ id, revision: 2, entries, id_card: [url], step: 'bank' });
  expect(await phone.draft('sitiaminah')).toMatchObject({
    id,
    entries,
    step: 'bank',
    language: 'ms',
    files: [{ url, name: 'front.jpg', type: 'id_card' }],
  });
  expect(await phone.draft(colleague.referral_code)).toBeNull();
  expect(await newPhone(firm).draft()).toBeNull();
});

test('nothing is saved without consent or without a cookie', async () => {
  const firm = await openFirm();
  const unasked = await newPhone(firm).refused('PUT /draft', { body: draftBody({ consent: false }) });
  expect(Object.keys(unasked.errors)).toEqual(['consent']);
  expect((await firm.portal.client().refused('PUT /draft', { body: draftBody() })).message).toContain('cookies');
  expect(await firm.agent.all('GET /drafts')).toEqual([]);
});

test('a link gives another device the answers and the files, and the first cannot overwrite it', async () => {
  const { firm, portal, phone, id, url } = await started();
  const laptop = newPhone(firm);
  const token = await phone.link();
  await laptop.save({ entries: { customer_name: 'Someone before' } });
  expect((await laptop.open(url)).status).toBe(404);

  expect(await laptop.take(token)).toEqual({ referral: ref });
  expect(await laptop.take(token)).toEqual({ referral: ref });
  expect(await laptop.draft()).toEqual(await phone.draft());
  expect((await laptop.open(url)).status).toBe(200);
  expect(JSON.stringify(await portal.sql('select * from draft_keys'))).not.toContain(token);

  await laptop.save({ id, revision: 2, id_card: [url], step: 'review' });
  expect((await phone.refused('PUT /draft', { body: draftBody({ id, revision: 2 }) })).code).toBe('conflict');
  expect(await phone.draft()).toMatchObject({ step: 'review', files: [{ url }] });
});

test("a draft takes no file of someone else's, and lets go of one that is removed", async () => {
  const { firm, phone, id, url } = await started();
  const other = newPhone(firm);
  await other.save({ id_card: [url, (await phone.upload(await photo(), ref)).url, 'nonsense'] });
  expect((await other.draft()).files).toEqual([]);
  await phone.save({ id, revision: 2, id_card: [] });
  expect((await phone.open(url)).status).toBe(404);
});

test.each([
  [
    'submission',
    1,
    async ({ phone, form, url }) => phone.call('POST /loans', { body: await form({ id_card: [url] }) }),
  ],
  ['Start over', 0, ({ phone }) => phone.call('DELETE /draft', { query: { ref } })],
  ['14 days', 0, ({ portal }) => portal.wait(14 * DAY)],
])('%s ends a draft and its link, and an open tab cannot bring it back', async (_, filesLeft, end) => {
  const story = await started();
  const { portal, phone, id } = story;
  const token = await phone.link();
  await end(story);
  expect(await phone.draft()).toBeNull();
  const [ended, wrong] = [await checkLink(phone, token), await checkLink(phone, 'wrong')];
  expect([ended.status, ended.answer]).toEqual([404, wrong.answer]);
  expect((await phone.refused('PUT /draft', { body: draftBody({ id, revision: 9 }) })).code).toBe('conflict');

  await portal.backend.runDueTasks();
  expect(await portal.sql('select id from drafts')).toEqual([]);
  expect(await portal.fileIds()).toHaveLength(filesLeft);
});

test('the lead alone sees who stopped and where, and when they were nudged', async () => {
  const { portal, agent, manager, apply, id } = await started();
  portal.wait(HOUR);
  await agent.call('POST /drafts/{id}/nudge', { params: { id } });
  expect(await agent.all('GET /drafts')).toEqual([
    {
      id,
      customer_name: answers.customer_name,
      customer_phone: '+60123456789',
      step: 'emergency',
      language: 'ms',
      referral: ref,
      updated_at: '2026-06-15T04:00:00.000Z',
      nudged_at: '2026-06-15T05:00:00.000Z',
      expires_at: '2026-06-29T04:00:00.000Z',
    },
  ]);
  expect(await manager.all('GET /drafts')).toEqual([]);

  await apply({ customer_id_card_no: answers.customer_id_card_no });
  expect(await agent.all('GET /drafts'), 'finished on another phone').toEqual([]);
});

test("a draft that goes to another lead continues under that lead's link", async () => {
  const { firm, portal, phone, id, colleague } = await started();
  const token = await phone.link();
  await portal.sql('update drafts set lead_id = ?', colleague.id);
  const referral = colleague.referral_code;
  expect(await colleague.all('GET /drafts')).toMatchObject([{ id, referral }]);
  expect(await newPhone(firm).take(token)).toEqual({ referral });
  expect(await phone.save({ id, revision: 2, referral })).toBe(id);
});

test('one address starts 240 drafts an hour, which the list pages through, and saving again is free', async () => {
  const { firm, portal, agent, phone, id } = await started();
  for (let count = 1; count < 240; count++) await newPhone(firm).save();
  expect((await newPhone(firm).refused('PUT /draft', { body: draftBody() })).message).toContain('240 drafts');
  await phone.save({ id, revision: 2 });
  portal.wait(61 * MINUTE);
  await newPhone(firm).save();
  expect(new Set((await agent.all('GET /drafts')).map((draft) => draft.id)).size).toBe(241);
});
