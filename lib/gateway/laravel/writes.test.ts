import { expect, test } from 'vitest';
import { openAdapter } from './testing/adapter';

const headers = { 'idempotency-key': 'one' };

test('a repeat reaches the backend once, is found by its sender alone, and is refused with another body', async () => {
  const { master, logIn, laravel } = await openAdapter();
  const move = (comment) =>
    master.attempt('PATCH /loans/{id}/update-status', {
      params: { id: 1 },
      body: { status: 'submitted', comment },
      headers,
    });
  const found = async (user) => (await user.call('GET /writes', { query: { key: 'one' } })).data;
  expect(await found(master)).toBeNull();

  const answers = await Promise.all([move('Complete'), move('Complete')]);
  expect([...answers, await move('Complete'), await move('Other')].map(({ status }) => status)).toEqual([
    200, 200, 200, 422,
  ]);
  expect(laravel.loans[0].comments).toHaveLength(1);
  expect([await found(master), await found(await logIn('agent'))]).toEqual([{ data: null }, null]);
});

test("an old copy of a user changes only what is sent, and never a colleague's change", async () => {
  const { master, logIn, laravel } = await openAdapter();
  const manager = await logIn('manager');
  const { version, ...listed } = (await manager.all('GET /users')).find(({ id }) => id === 4);
  await master.editUser(listed, { status: 'inactive' });

  expect((await manager.editUser(listed, { status: 'active', version })).answer.message).toBe(
    'Their status is now inactive',
  );
  expect((await manager.editUser(listed, { name: 'Siti A.', version })).status).toBe(200);
  expect(laravel.users[3]).toMatchObject({ name: 'Siti A.', status: 'inactive' });
});

test('an assignment from an old copy is refused only if the assignee has changed', async () => {
  const { master } = await openAdapter();
  const { version } = await master.read(1);
  const assign = async (assignee_id) =>
    (await master.attempt('PATCH /loans/{id}/assign-case', { params: { id: 1 }, body: { assignee_id, version } }))
      .status;
  await master.edit(1, { mother_name: 'Salmah' });
  expect([await assign(2), await assign(1)]).toEqual([200, 409]);
});
