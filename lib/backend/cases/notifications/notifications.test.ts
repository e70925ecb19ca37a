import { expect, test } from 'vitest';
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
  const id = await apply();
  for (let count = 0; count < 24; count++) await manager.note(id, 'Any news?');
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
