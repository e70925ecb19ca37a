import { expect, test } from 'vitest';
import { openFirm, PASSWORD, setupForm } from '../../testing/firm';
import { openPortal } from '../../testing/portal';
import { isCommonPassword } from './common-passwords';

const COMMON = [
  'password',
  'Password123',
  'ＰＡＳＳＷＯＲＤ',
  '12345678',
  '987654321',
  '88888888',
  'abcdefgh',
  'abcabcabc',
  'qwertyuiop',
  'iloveyou',
  'malaysia',
  'passwordpassword',
];

test.each(COMMON)('%s is too common', async (password) => {
  expect(await isCommonPassword(password)).toBe(true);
});

test.each(['kopi o kosong', '椰浆饭加蛋不要辣', '40718295', `${'z'.repeat(199)}y`])(
  '%s is not, whatever kinds of character it has',
  async (password) => {
    expect(await isCommonPassword(password)).toBe(false);
  },
);

test('every call that sets a password refuses a common one, at its field', async () => {
  const { portal, master, agent } = await openFirm();
  const password = 'Password123';
  const email = 'new@teguh.test';
  const token = new URL(await portal.backend.issueResetLink(agent.email)).searchParams.get('token');
  const fresh = await openPortal();
  const calls = [
    [master, 'POST /users', { name: 'Ali', email, password, status: 'active', branch_id: agent.branch.id }],
    [master, 'PUT /users/{id}', { password }],
    [agent, 'PUT /users/{id}', { password, current_password: PASSWORD }],
    [master, 'POST /branches', { name: 'Muar', manager_name: 'Ali', manager_email: email, manager_password: password }],
    [portal.client(), 'POST /password/reset', { token, email: agent.email, password, password_confirmation: password }],
    [fresh.client(), 'POST /setup', { ...setupForm, password, token: await fresh.backend.newSetupToken() }],
  ];
  for (const [caller, key, body] of calls) {
    const field = Object.keys(body).find((name) => body[name] === password);
    const { errors } = await caller.refused(key, { params: { id: agent.id }, body });
    expect(errors, key).toEqual({ [field]: [expect.stringContaining('too common')] });
  }
});

test('a password has 8 to 200 characters, of any kind, and every one of them counts', async () => {
  const { portal, master, agent } = await openFirm();
  const long = 'nasi lemak'.padEnd(200, '饭');
  const statusFor = async (password) => (await master.editUser(agent, { password })).status;
  expect([await statusFor('kopiais'), await statusFor(`${long}a`)]).toEqual([422, 422]);
  expect([await statusFor('kopiaisz'), await statusFor(long)]).toEqual([200, 200]);
  await portal.client().refused('POST /login', { body: { email: agent.email, password: long.slice(0, -1) } });
  await portal.logIn(agent.email, long);
});
