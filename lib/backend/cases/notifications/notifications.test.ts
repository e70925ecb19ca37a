import { expect, test } from 'vitest';
import { deskOf } from '../../testing/desk';
import { openFirm } from '../../testing/firm';

const unread = async (user) => (await user.call('GET /notifications/unread/count')).unread_count;

test('each event reaches the right people, and never its actor', async () => {
  const { people, master, agent, manager, processor, apply } = await openFirm();
  async function told() {
    const names = [];
    for (const [name, user] of Object.entries(people)) {
      names.push(...Array(await unread(user)).fill(name));
      await user.call('POST /notifications/read/all');
    }
    return names;
  }

  const id = await apply();
  expect(await told()).toEqual(['manager', 'agent']);
  await manager.note(id, 'Please call');
  expect(await told()).toEqual(['agent']);
  await agent.move(id, 'submitted');
  expect(await told()).toEqual(['master', 'assistant']);
  await master.move(id, 'pending_for_documents');
  expect(await told()).toEqual(['assistant', 'agent']);
  await master.assign(id, processor);
  expect(await told()).toEqual(['processor', 'agent']);
  await agent.edit(id, { employment_position: 'Buyer' });
  expect(await told()).toEqual(['processor']);

  expect((await processor.all('GET /notifications')).map(({ data }) => data)).toEqual(
    ['Siti Aminah updated the application', 'Rahman Yusof assigned the case to you'].map((message) => ({
      message,
      client_name: 'Nurul Izzah binti Hamid',
      status: 'pending_for_documents',
      loan_id: id,
    })),
  );
});

test('notifications come newest first in pages, and are read one by one', async () => {
  const { portal, agent, manager, apply } = await openFirm();
  await apply();
  for (let count = 0; count < 24; count++) await manager.note(await apply(), 'Any news?');
  const all = await agent.all('GET /notifications');
  expect([new Set(all.map((row) => row.id)).size, all.at(-1).data.message]).toEqual([25, 'New application received']);

  const markRead = () => agent.call('POST /notifications/{id}/read', { params: { id: all[0].id } });
  await markRead();
  portal.wait(1000);
  await markRead();
  expect(await unread(agent)).toBe(24);
  expect((await agent.all('GET /notifications'))[0].read_at).toBe('2026-06-15T04:00:00.000Z');
});

test('a notification stops naming the client once the case has gone to someone else', async () => {
  const { master, processor, caseAt } = await openFirm();
  const id = await caseAt('new');
  await master.assign(id, master);
  expect((await processor.all('GET /notifications')).map(({ data }) => data)).toEqual([
    { message: `Case #${id} is no longer with you`, client_name: null, status: null, loan_id: null },
  ]);
});

const messagesIn = (notifications) => notifications.map(({ data }) => data.message);

test('the routine news of a case is one unread that shows the latest, and what was read stays', async () => {
  const { master, agent, manager, processor, apply } = await openFirm();
  const [id, other] = [await apply(), await apply()];
  await agent.call('POST /notifications/read/all');
  await manager.note(id, 'Please call');
  const [onOldScreen] = await agent.all('GET /notifications');
  await manager.note(other, 'And this one');
  await master.assign(id, processor);
  await master.move(id, 'submitted');
  await master.move(id, 'pending_for_documents');

  const all = await agent.all('GET /notifications');
  expect(all.map(({ data, read_at, earlier }) => [data.loan_id, data.message, read_at !== null, earlier])).toEqual([
    [id, 'Rahman Yusof moved the case to Pending Documents', false, 2],
    [other, 'Tan Wei Ming added a note', false, undefined],
    [other, 'New application received', true, undefined],
    [id, 'New application received', true, undefined],
  ]);

  await agent.call('POST /notifications/{id}/read', { params: onOldScreen });
  await agent.call('POST /notifications/read/all', { query: { up_to: onOldScreen.id } });
  expect(await unread(agent)).toBe(2);
});

test('a warning and a due follow-up stay beside later news, and on the first page however much follows', async () => {
  const { portal, master, agent, apply } = await openFirm();
  const customer_id_card_no = '900101145678';
  await apply({ customer_id_card_no });
  const id = await apply({ customer_id_card_no });
  await agent.move(id, 'submitted');
  await deskOf(master, id).followUp('2026-06-15', 'Ring HR');
  await portal.backend.runDueTasks();
  await agent.note(id, 'Rang');
  const warnings = ['A follow-up is due: Ring HR', 'Repeat client: an earlier case with this IC is still open'];
  expect(messagesIn(await master.all('GET /notifications'))).toEqual(['Siti Aminah added a note', ...warnings]);

  for (let count = 0; count < 20; count++) await agent.move(await apply(), 'submitted');
  const firstPage = () => master.call('GET /notifications');
  const pinned = (await firstPage()).warnings;
  expect(messagesIn(pinned)).toEqual(warnings);
  await master.call('POST /notifications/{id}/read', { params: pinned[0] });
  expect(messagesIn((await firstPage()).warnings)).toEqual(warnings.slice(1));
});
