import { expect, test } from 'vitest';
import { newPhone } from '../../testing/applicant';
import { photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';

test("the log names the agent who attested a client's consent, and a draft on their phone stays", async () => {
  const firm = await openFirm();
  const { agent, manager, form } = firm;
  const phone = newPhone(firm, { token: agent.token });
  await phone.save();
  const body = await form({ attested: true, id_card: [(await phone.upload(await photo())).url] });
  const { id } = (await phone.call('POST /loans', { body })).data;

  expect((await agent.read(id)).comments).toMatchObject([
    { content: expect.stringContaining("attested the client's consent"), user: { name: 'Siti Aminah' } },
    { kind: 'submission', user: { name: 'Siti Aminah' } },
  ]);
  expect(await agent.all('GET /notifications')).toEqual([]);
  expect(await manager.all('GET /notifications')).toHaveLength(1);
  expect(await phone.draft()).not.toBeNull();
});

test('nobody attests without a login, or on the link of another', async () => {
  const { applicant, colleague, form } = await openFirm();
  const body = await form({ attested: true });
  expect((await applicant.refused('POST /loans', { body })).status).toBe(401);
  expect((await colleague.refused('POST /loans', { body })).status).toBe(403);
});
