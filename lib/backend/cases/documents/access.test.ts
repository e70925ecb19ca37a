import { expect, test } from 'vitest';
import { pdf, photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { DAY, HOUR } from '../../testing/portal';

async function opensFor(url, ...clients) {
  return Promise.all(clients.map(async (client) => (await client.open(url)).status === 200));
}

test("an applicant's upload opens for that visitor alone, and once attached for those who see the case", async () => {
  const { portal, applicant, master, agent, stranger, apply } = await openFirm();
  const { url } = await applicant.upload(await photo(), 'SitiAminah');
  const everyone = [applicant, portal.client({ visitor: 'other' }), portal.client(), master, agent, stranger];
  expect(await opensFor(url, ...everyone)).toEqual([true, false, false, false, false, false]);
  expect(JSON.stringify(portal.sql('select * from files'))).not.toContain('applicant');
  await apply({ id_card: [url] });
  expect(await opensFor(url, ...everyone)).toEqual([false, false, false, true, true, false]);
});

test("an upload with a referral code is an applicant's, even from a phone that is logged in", async () => {
  const { portal, agent, apply } = await openFirm();
  const phone = portal.client({ token: agent.token, visitor: 'client beside the agent' });
  const { url } = await phone.upload(await photo(), 'SitiAminah');
  expect(await opensFor(url, phone, agent)).toEqual([true, false]);
  expect((await agent.read(await apply({ id_card: [url] }))).id_card).toEqual([url]);

  const nameless = portal.client();
  expect(await opensFor((await nameless.upload(await photo(), 'SitiAminah')).url, nameless)).toEqual([false]);
  const unknown = await nameless.refused('POST /loans/upload-document', {
    file: await photo(),
    query: { ref: 'Nobody' },
  });
  expect(unknown.code).toBe('invalid_referral');
});

test('a staff upload opens and attaches for that user alone, and to one case only', async () => {
  const { applicant, master, agent, form, apply } = await openFirm();
  const [first, second] = [await apply(), await apply()];
  const epf = [(await agent.upload(await pdf())).url];
  expect(await opensFor(epf[0], agent, master)).toEqual([true, false]);
  expect((await master.edit(first, { epf })).status).toBe(422);
  expect((await applicant.refused('POST /loans', { body: await form({ epf }) })).errors).toHaveProperty('epf');
  expect((await agent.edit(first, { epf, pay_slip: epf })).status).toBe(422);
  expect((await agent.edit(first, { epf })).status).toBe(200);
  expect((await agent.edit(second, { epf })).status).toBe(422);

  await agent.edit(first, { epf: [], pay_slip: epf });
  expect(await agent.read(first)).toMatchObject({ epf: [], pay_slip: epf });
});

test('a removed file is deleted by the next clean-up, and one that no case took after 14 days', async () => {
  const { portal, applicant, master, form, apply } = await openFirm();
  async function filesStored() {
    await portal.backend.runDueTasks();
    return (await portal.fileIds()).length;
  }
  const upload = async () => (await applicant.upload(await pdf(), 'SitiAminah')).url;
  const [removed, unused] = [await upload(), await upload()];
  const id = await apply({ epf: [removed] });
  await master.edit(id, { epf: [] });
  expect(await opensFor(removed, master, applicant)).toEqual([false, false]);
  expect((await master.edit(id, { epf: [removed] })).status).toBe(422);
  expect(await filesStored()).toBe(2);

  portal.wait(14 * DAY - HOUR);
  await portal.backend.confirmClock();
  expect(await filesStored()).toBe(2);
  portal.wait(HOUR);
  expect(await filesStored()).toBe(1);
  const late = await applicant.refused('POST /loans', { body: await form({ epf: [unused] }) });
  expect(late.message).toBe('A file under EPF document is no longer available. Please add it again.');
});
