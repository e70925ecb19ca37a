import { expect, test } from 'vitest';
import { openFirm, PASSWORD } from '../../testing/firm';

const names = (rows) => rows.map((row) => row.name);
const isLoggedIn = async (user) => (await user.attempt('GET /me')).status === 200;
const account = { name: 'Ali', email: 'ali@teguh.test', password: PASSWORD, status: 'active' };

test('a manager creates and edits the agents of their own branch, and nobody else', async () => {
  const { manager, agent, stranger, hqManager, master } = await openFirm();
  const create = async (changes) =>
    (await manager.attempt('POST /users', { body: { ...account, branch_id: manager.branch.id, ...changes } })).status;
  expect([await create({ role_id: 3 }), await create({ branch_id: stranger.branch.id }), await create()]).toEqual([
    403, 403, 200,
  ]);

  const asSent = { ...account, email: agent.email, password: '', role_id: 4, branch_id: agent.branch.id };
  expect((await manager.editUser(agent, asSent)).status).toBe(200);
  expect(await isLoggedIn(agent)).toBe(true);
  for (const [editor, user, body] of [
    [manager, agent, { role_id: 1 }],
    [manager, agent, { branch_id: stranger.branch.id }],
    [manager, stranger, { status: 'inactive' }],
    [manager, manager, { role: 'master' }],
    [hqManager, master, { password: 'taken over' }],
    [agent, agent, { name: 'Renamed' }],
  ]) {
    expect((await editor.editUser(user, body)).status, JSON.stringify(body)).toBe(403);
  }
});

test('an email or a branch name is used once, in any case, and a refusal leaves nothing behind', async () => {
  const { master, agent } = await openFirm();
  const email = ' Manager@TEGUH.test';
  const branch = { name: 'Kuantan', manager_name: 'Ali', manager_email: account.email, manager_password: PASSWORD };
  const errorsOf = async (key, body) => (await master.refused(key, { body })).errors;
  const taken = ['Another user already has this email'];
  expect(await errorsOf('POST /users', { ...account, email, branch_id: 1 })).toEqual({ email: taken });
  expect((await master.editUser(agent, { email })).answer.errors).toEqual({ email: taken });
  expect(await errorsOf('POST /branches', { ...branch, manager_email: email })).toEqual({ manager_email: taken });
  expect(await errorsOf('POST /branches', { ...branch, name: 'IPOH' })).toHaveProperty('name');
  expect(await errorsOf('POST /users', { ...account, branch_id: 99 })).toHaveProperty('branch_id');
  expect(names(await master.all('GET /branches'))).toEqual(['HQ', 'Ipoh', 'Melaka']);
});

test('the last master stays, nobody deactivates themselves, and the default role_id keeps a role', async () => {
  const { master, assistant } = await openFirm();
  const roleOf = async (user) => (await master.call('GET /users/{id}', { params: user })).data.role;
  expect((await master.editUser(master, { role: 'agent' })).answer.message).toContain('last active master');
  await master.editUser(assistant, { role_id: 4 });
  expect(await roleOf(assistant)).toBe('assistant_master');
  await master.editUser(assistant, { role_id: 1 });
  expect((await master.editUser(master, { status: 'inactive' })).answer.message).toBe('You cannot deactivate yourself');
  await master.editUser(master, { role: 'manager' });
  expect([await roleOf(master), await roleOf(assistant)]).toEqual(['manager', 'master']);
});

test("one's own password or email needs the current password, and a new password ends one's other logins", async () => {
  const { portal, master, agent } = await openFirm();
  const otherPhone = await portal.logIn(agent.email, PASSWORD);
  for (const [user, body] of [
    [agent, { password: 'brand new one' }],
    [agent, { password: 'brand new one', current_password: 'wrong' }],
    [master, { email: 'boss@teguh.test' }],
  ]) {
    expect((await user.editUser(user, body)).answer.errors).toHaveProperty('current_password');
  }
  expect((await master.editUser(master, { email: 'boss@teguh.test', current_password: PASSWORD })).status).toBe(200);
  await agent.editUser(agent, { password: 'brand new one', current_password: PASSWORD });
  expect([await isLoggedIn(agent), await isLoggedIn(otherPhone)]).toEqual([true, false]);
  await portal.logIn(agent.email, 'brand new one');
});

test("deactivation, a new password, role or branch ends the user's logins for good", async () => {
  const { applicant, master, agent, colleague, stranger, processor } = await openFirm();
  await master.editUser(agent, { status: 'inactive' });
  const login = await applicant.refused('POST /login', { body: { email: agent.email, password: PASSWORD } });
  expect(login.message).toContain('deactivated');
  await master.editUser(agent, { status: 'active' });
  await master.editUser(colleague, { password: 'brand new one' });
  await master.editUser(stranger, { role: 'manager' });
  await master.editUser(processor, { branch_id: agent.branch.id });
  for (const user of [agent, colleague, stranger, processor]) expect(await isLoggedIn(user), user.name).toBe(false);
});

test('a referral code is unique, ignores case, survives a rename and goes with its holder', async () => {
  const { portal, applicant, master, agent, colleague, hire } = await openFirm();
  const advisor = async (ref) =>
    (await applicant.attempt('GET /verify-referral', { query: { ref } })).answer.data?.advisor_name;
  expect((await hire('twin', 'SITI  AMINAH', 'agent', agent.branch)).referral_code).toBe('SITIAMINAH2');
  expect(await advisor((await hire('devi', 'Devi A/P Raman', 'agent', agent.branch)).referral_code)).toBe(
    'Devi A/P Raman',
  );
  await master.editUser(agent, { name: 'Siti binti Omar' });
  expect(await advisor('sitiaminah')).toBe('Siti binti Omar');
  await master.editUser(agent, { status: 'inactive' });
  expect(await advisor('SitiAminah')).toBeUndefined();
  portal.sql('update referral_codes set holder_id = ? where made_for_id = ?', colleague.id, agent.id);
  expect(await advisor('SitiAminah')).toBe('Daniel Wong');
});

test("a code works with a mark dropped from its end or added to it, and never becomes a namesake's", async () => {
  const { applicant, master, agent, hire } = await openFirm();
  const advisor = async (ref) =>
    (await applicant.attempt('GET /verify-referral', { query: { ref } })).answer.data?.advisor_name;
  const first = await hire('kumar', 'Kumar S.', 'agent', agent.branch);
  expect((await hire('namesake', 'Kumar S', 'agent', agent.branch)).referral_code).toBe('KumarS2');
  expect(await Promise.all(['KumarS.', 'KumarS', 'KumarS2),', 'Kumar'].map(advisor))).toEqual([
    'Kumar S.',
    'Kumar S.',
    'Kumar S',
    undefined,
  ]);
  await master.editUser(first, { status: 'inactive' });
  expect(await advisor('KumarS')).toBeUndefined();
});

test('an agent reads ids and names only', async () => {
  const { agent, manager } = await openFirm();
  expect(await agent.all('GET /users', { name: 'wei' })).toEqual([{ id: manager.id, name: 'Tan Wei Ming' }]);
  expect(Object.keys((await agent.all('GET /branches'))[0])).toEqual(['id', 'name', 'users']);
  expect(await manager.all('GET /users', { name: 'AMINAH' })).toMatchObject([{ email: agent.email, role_id: 4 }]);
  expect(await manager.all('GET /users', { name: '%' })).toEqual([]);
});

test('the pickers list the right people by name, page after page', async () => {
  const { master, assistant, agent, stranger } = await openFirm();
  await master.editUser(assistant, { status: 'inactive' });
  expect(names(await master.all('GET /assignee'))).toEqual(['Farid Ismail', 'Priya Nair', 'Rahman Yusof']);
  await master.call('PUT /branches/{id}', { params: stranger.branch, body: { name: 'Melaka Raya', is_processing: 1 } });
  expect(await master.all('GET /assignee', { name: 'zul' })).toMatchObject([{ branch_name: 'Melaka Raya' }]);

  const namesakes = Array.from({ length: 22 }, (_, n) => ({
    ...account,
    email: `${n}@teguh.test`,
    branch_id: agent.branch.id,
  }));
  await Promise.all(namesakes.map((body) => master.call('POST /users', { body })));
  const listed = await master.all('GET /agent', { branch_id: `${agent.branch.id},${stranger.branch.id}` });
  expect(names(listed).slice(21)).toEqual([
    'Ali',
    'Daniel Wong',
    'Kumar Selvam',
    'Siti Aminah',
    'Tan Wei Ming',
    'Zul Hakim',
  ]);
  expect(new Set(listed.map(({ id }) => id)).size).toBe(27);
});

test('a name that is corrected from an old list leaves a leaver deactivated, and an old role is not put back', async () => {
  const { master, manager, agent, assistant } = await openFirm();
  const read = async ({ id }) => (await master.call('GET /users/{id}', { params: { id } })).data;
  const [leaver, demoted] = [await read(agent), await read(assistant)];
  await master.editUser(agent, { status: 'inactive' });
  await master.editUser(assistant, { role: 'agent' });

  expect((await manager.editUser(agent, { name: 'Siti Aminah Ali', version: leaver.version })).status).toBe(200);
  expect((await manager.editUser(agent, { ...leaver, name: 'Siti Aminah Ali' })).answer.message).toBe(
    'They have meanwhile been deactivated',
  );
  expect((await master.editUser(assistant, { ...demoted, name: 'Grace Li' })).answer.message).toBe(
    'Their role is now Agent',
  );
  expect([await read(agent), await read(assistant)]).toMatchObject([
    { name: 'Siti Aminah Ali', status: 'inactive' },
    { role: 'agent' },
  ]);
});
