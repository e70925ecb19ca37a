import { describe, expect, test } from 'vitest';
import { openAdapter } from './testing/adapter';
import { captured } from './testing/captured';
import { PASSWORD } from './testing/records';

const asTheSheetSends = { branch_id: 2, device_name: 'iphone', role_id: 4, password: '', status: 'active' };
const newAgent = { branch_id: 2, name: 'Ali', email: 'ali@demo.test', password: PASSWORD, status: 'active' };
const MANAGER = { id: 3 };

describe.each(['plain', 'resource'])('in the %s dialect', (dialect) => {
  test("one's name is one's referral code", async () => {
    const agent = await (await openAdapter({ dialect })).logIn('agent');
    expect(agent.token).toContain('|');
    expect((await agent.call('GET /me')).data).toEqual({
      id: 4,
      name: 'Siti Aminah',
      email: 'agent@demo.test',
      roles: ['agent'],
      branch: { id: 2, name: 'Ipoh' },
      referral_code: 'SitiAminah',
    });
  });

  test('editing a manager keeps their role, their password and the spelling of their email', async () => {
    const { master, laravel } = await openAdapter({ dialect });
    const before = { ...Object.assign(laravel.users[2], { email: 'Kumar@demo.test' }) };
    await master.editUser(MANAGER, { ...asTheSheetSends, name: 'Kumar R', email: 'Kumar@demo.test' });
    await master.editUser(MANAGER, { status: 'inactive' });
    expect(laravel.users[2]).toEqual({ ...before, name: 'Kumar R', status: 'inactive' });
  });

  test('branches and agents are created and listed', async () => {
    const { master, logIn } = await openAdapter({ dialect });
    const manager = { manager_name: 'Tan', manager_email: 'tan@demo.test', manager_password: PASSWORD };
    await master.call('POST /branches', { body: { name: 'Kuching', is_processing: true, ...manager } });
    await (await logIn('tan')).call('POST /users', { body: { ...newAgent, branch_id: 4 } });

    expect(await master.all('GET /branches', { name: 'kuch' })).toEqual([
      {
        id: 4,
        name: 'Kuching',
        is_processing: true,
        users: [
          { id: 6, name: 'Tan', status: 'active' },
          { id: 7, name: 'Ali', status: 'active' },
        ],
      },
    ]);
    expect((await master.all('GET /users', { branch_id: '4' })).map((user) => [user.role, user.role_id])).toEqual([
      ['manager', 3],
      ['agent', 4],
    ]);
    expect(await master.all('GET /assignee', { name: 'Ali' })).toEqual([
      { id: 7, name: 'Ali', branch_name: 'Kuching' },
    ]);
    expect(await master.all('GET /agent', { branch_id: '3,4' })).toHaveLength(3);
    expect((await master.call('GET /branches/{id}', { params: { id: 4 } })).data.name).toBe('Kuching');
  });
});

describe('a role whose id the backend does not tell', () => {
  const byNameOnly = ({ laravel }) => {
    const { password: _, role, ...user } = laravel.users[2];
    laravel.answers['GET /users/{id}'] = () => ({ name: user.name });
    laravel.answers['GET /users'] = () => [{ ...user, roles: [role] }];
  };

  test('is never guessed', async () => {
    const adapter = await openAdapter();
    byNameOnly(adapter);
    expect((await adapter.master.editUser(MANAGER, asTheSheetSends)).answer.message).toMatch(/cannot be saved/);
    expect(adapter.laravel.received('PUT /users/{id}')).toEqual([]);
    expect((await adapter.master.refused('POST /users', { body: { ...newAgent, role_id: 3 } })).status).toBe(422);
  });

  test('comes from the setting', async () => {
    const adapter = await openAdapter({ roleIds: { manager: 2 } });
    byNameOnly(adapter);
    await adapter.master.editUser(MANAGER, { ...asTheSheetSends, name: 'Kumar' });
    expect(adapter.laravel.users[2]).toMatchObject({ name: 'Kumar', role: 'manager' });
  });
});

test('a backend that checks no rights is still sent only what a role may do', async () => {
  const { master, logIn, laravel } = await openAdapter();
  const [manager, agent] = [await logIn('manager'), await logIn('agent')];
  const attempts = [
    agent.editUser({ id: 1 }, { password: 'taken over' }),
    agent.editUser({ id: 4 }, { branch_id: 1 }),
    manager.editUser({ id: 5 }, { status: 'inactive' }),
    manager.editUser({ id: 4 }, { branch_id: 3 }),
    manager.attempt('POST /users', { body: { ...newAgent, branch_id: 3 } }),
    master.editUser({ id: 1 }, { status: 'inactive' }),
    master.editUser(MANAGER, { role: 'agent' }),
  ];
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([403, 403, 403, 403, 403, 422, 422]);
  expect(laravel.received('PUT /users/{id}')).toEqual([]);
  expect(await agent.all('GET /users', { branch_id: '3' })).toEqual([{ id: 5, name: 'Daniel Wong' }]);
});

test('a new password needs the old one, goes out alone, and leaves no spare login', async () => {
  const { logIn, laravel } = await openAdapter();
  const agent = await logIn('agent');
  for (const current_password of [undefined, 'wrong']) {
    const { answer } = await agent.editUser({ id: 4 }, { password: 'teh tarik 88', current_password });
    expect(Object.keys(answer.errors)).toEqual(['current_password']);
  }
  expect((await agent.editUser({ id: 4 }, { email: 'siti@demo.test' })).status).toBe(422);
  await agent.editUser({ id: 4 }, { password: 'teh tarik 88', current_password: PASSWORD });
  expect(laravel.received('PUT /users/{id}').map(({ body }) => body)).toEqual([{ password: 'teh tarik 88' }]);
  expect([...laravel.tokens.keys()].filter((token) => token.startsWith('4|'))).toEqual([agent.token]);
});

test('a new password keeps the login where a user has only ever one token', async () => {
  const { logIn, laravel } = await openAdapter();
  const agent = await logIn('agent');
  laravel.answers['POST /login'] = () => ({ data: { token: agent.token } });
  await agent.editUser({ id: 4 }, { password: 'teh tarik 88', current_password: PASSWORD });
  expect(laravel.users[3].password).toBe('teh tarik 88');
  expect((await agent.call('GET /me')).data.id).toBe(4);
});

test('a failed login is never taken for a login that has ended', async () => {
  const { applicant, laravel } = await openAdapter();
  const attempt = () => applicant.refused('POST /login', { body: { email: 'agent@demo.test', password: 'wrong' } });
  expect(await attempt()).toMatchObject({ code: 'wrong_login', message: 'The provided credentials are incorrect.' });
  laravel.answers['POST /login'] = () => captured('401');
  expect(await attempt()).toMatchObject({ code: 'wrong_login', message: 'The email or the password is wrong' });
});

test('a password reset does not tell whether the account exists', async () => {
  const { applicant } = await openAdapter();
  for (const email of ['agent@demo.test', 'nobody@demo.test']) {
    expect(await applicant.call('POST /password/email', { body: { email } })).toEqual({ data: null });
  }
  const body = { email: 'nobody@demo.test', password: PASSWORD, password_confirmation: PASSWORD };
  const refusal = await applicant.refused('POST /password/reset', { body: { ...body, token: 'guessed' } });
  expect([refusal.code, refusal.errors]).toEqual(['link_expired', undefined]);
  await applicant.call('POST /password/reset', { body: { ...body, token: 'mailed' } });
});

test('a 401 from any call ends the login for /me too, until the next login', async () => {
  const { master, logIn, laravel } = await openAdapter();
  laravel.answers['GET /loans/overview'] = () => captured('401');
  await master.refused('GET /loans/overview');
  expect((await master.refused('GET /me')).code).toBe('unauthenticated');
  laravel.answers['POST /login'] = () => ({ data: { token: master.token } });
  await (await logIn('master')).call('GET /me');
});

test('a role that the portal does not know gets no rights', async () => {
  const { master, laravel, faults } = await openAdapter();
  laravel.users[0].role = 'Assistant Master';
  expect((await master.call('GET /me')).data.roles).toEqual(['assistant_master']);
  laravel.users[0].role = 'auditor';
  await master.refused('GET /me');
  expect(faults).toMatchObject([{ call: 'GET /me', reason: expect.stringMatching(/^roles: must begin with/) }]);
});
