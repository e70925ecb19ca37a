import { expect, test } from 'vitest';
import { endpointKeys, endpoints } from '@/lib/contract/table';
import { openFirm, PASSWORD } from '../../testing/firm';
import { HOUR } from '../../testing/portal';
import { samples } from '../../testing/samples';
import { codeAt, enrol, HALF_MINUTE } from './testing/authenticator';

async function withEnrolledAgent() {
  const firm = await openFirm();
  const { portal, agent } = firm;
  const app = await enrol(portal, agent);
  const logIn = (code, { password = PASSWORD, address } = {}) =>
    portal.client({ address }).attempt('POST /login', { body: { email: agent.email, password, code } });
  const outcome = async (...call) => (await logIn(...call)).answer.code ?? 'logged_in';
  return { ...firm, app, logIn, outcome };
}

const isLoggedIn = async (user) => (await user.attempt('GET /me')).status === 200;
const stateOf = async (user) => (await user.call('GET /second-factor')).data;
const requireOf = (master, ...roles) => master.attempt('PUT /second-factor/roles', { body: { roles } });

test("the tests' authenticator gives the code of RFC 6238's example", () => {
  expect(codeAt('GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ', 59_000)).toBe('287082');
});

test('set-up takes the password and a first code, and ends the other logins', async () => {
  const { portal, agent } = await openFirm();
  const otherPhone = await portal.logIn(agent.email, PASSWORD);
  const start = (password) => agent.attempt('POST /second-factor/start', { body: { password } });
  expect((await start('wrong')).answer.errors).toEqual({ password: ['Your password is wrong'] });

  const { secret, uri } = (await start(PASSWORD)).answer.data;
  expect(uri).toContain(`otpauth://totp/Teguh%20Advisory:agent%40teguh.test?issuer=Teguh%20Advisory&secret=${secret}`);
  const body = { code: codeAt(secret, portal.settings.now().getTime()) };
  expect((await otherPhone.refused('POST /second-factor/confirm', { body })).code).toBe('conflict');
  expect((await agent.refused('POST /second-factor/confirm', { body: { code: '12345' } })).code).toBe('code_required');
  expect((await stateOf(agent)).enabled_at).toBeNull();

  await agent.call('POST /second-factor/confirm', { body });
  expect(await stateOf(agent)).toMatchObject({ enabled_at: expect.any(String), recovery_codes_left: 10 });
  expect([await isLoggedIn(agent), await isLoggedIn(otherPhone)]).toEqual([true, false]);
  expect((await agent.refused('POST /second-factor/confirm', { body })).code).toBe('conflict');
});

test('a set-up that is begun again keeps its key, on that device and until it is confirmed', async () => {
  const { portal, agent } = await openFirm();
  const start = async (user, code) =>
    (await user.call('POST /second-factor/start', { body: { password: PASSWORD, code } })).data.secret;
  const secret = await start(agent);
  expect(await start(agent)).toBe(secret);
  expect(await start(await portal.logIn(agent.email, PASSWORD))).not.toBe(secret);
  const body = { code: codeAt(secret, portal.settings.now().getTime()) };
  const { recovery_codes } = (await agent.call('POST /second-factor/confirm', { body })).data;
  expect(await start(agent, recovery_codes[0])).not.toBe(secret);
});

test('a wrong code is answered in the terms of its kind', async () => {
  const { logIn } = await withEnrolledAgent();
  expect((await logIn('abcd-efgh-2345')).answer.message).toMatch(/^This recovery code is wrong, or has been used/);
  expect((await logIn('12345')).answer.message).toMatch(/your app shows now/);
});

test('a login needs both the password and a code, and a wrong password tells nothing of the code', async () => {
  const { app, outcome } = await withEnrolledAgent();
  const code = app.nextCode();
  for (const wrong of [undefined, '', ' ', '12345', 'é'.repeat(6), app.code(2 * HALF_MINUTE)]) {
    expect(await outcome(wrong)).toBe('code_required');
  }
  expect(await outcome(code, { password: 'wrong' })).toBe('wrong_login');
  expect(await outcome(` ${code.slice(0, 3)} ${code.slice(3)} `)).toBe('logged_in');
});

test("a phone's clock may be half a minute off, and no more", async () => {
  const { portal, app, outcome } = await withEnrolledAgent();
  portal.wait(HOUR);
  const outcomes = [];
  for (const steps of [-2, 2, -1, 1]) outcomes.push(await outcome(app.code(steps * HALF_MINUTE)));
  expect(outcomes).toEqual(['code_required', 'code_required', 'logged_in', 'logged_in']);
});

test('a used code cannot be used again, even at once or after a restart', async () => {
  const { portal, app, logIn, outcome } = await withEnrolledAgent();
  expect((await logIn(app.code())).answer.message, 'the code of the set-up').toContain('has been used');
  for (const code of [app.nextCode(), app.recoveryCodes[0]]) {
    const outcomes = await Promise.all([outcome(code), outcome(code), outcome(code)]);
    expect(outcomes.sort()).toEqual(['code_required', 'code_required', 'logged_in']);
    await portal.restart();
    expect(await outcome(code)).toBe('code_required');
  }
});

test("recovery codes are stored hashed, are one user's own, and can be replaced", async () => {
  const { portal, agent, manager, app, outcome } = await withEnrolledAgent();
  const [first, second, third] = app.recoveryCodes;
  expect(first).toMatch(/^[a-z2-7]{4}(-[a-z2-7]{4}){5}$/);
  expect(JSON.stringify(portal.sql('select * from recovery_codes'))).not.toContain(first.replaceAll('-', ''));
  expect(await outcome((await enrol(portal, manager)).recoveryCodes[0])).toBe('code_required');
  expect(await outcome(first.toUpperCase().replaceAll('-', ' ').replaceAll('O', '0'))).toBe('logged_in');
  expect((await stateOf(agent)).recovery_codes_left).toBe(9);

  const body = { password: PASSWORD, code: second };
  const [fresh] = (await agent.call('POST /second-factor/recovery-codes', { body })).data.recovery_codes;
  expect([await outcome(third), await outcome(fresh)]).toEqual(['code_required', 'logged_in']);
});

test('ten wrong codes, from any addresses, stop all codes for an hour', async () => {
  const { portal, app, outcome } = await withEnrolledAgent();
  const guesses = Array.from({ length: 12 }, (_, n) => outcome('000000', { address: `192.0.2.${n}` }));
  expect((await Promise.all(guesses)).filter((code) => code === 'rate_limited')).toHaveLength(2);
  expect(await outcome(app.nextCode())).toBe('rate_limited');
  portal.wait(HOUR);
  expect(await outcome(app.nextCode())).toBe('logged_in');
});

test('a password reset, or a password set by a manager, does not skip the second factor', async () => {
  const { portal, agent, manager, app, outcome } = await withEnrolledAgent();
  const token = new URL(await portal.backend.issueResetLink(agent.email)).searchParams.get('token');
  const password = 'brand new one';
  const body = { token, email: agent.email, password, password_confirmation: password };
  expect(await portal.client().call('POST /password/reset', { body })).toEqual({ data: null });
  expect(await outcome(undefined, { password })).toBe('code_required');

  expect((await manager.editUser(agent, { password: 'taken over' })).status).toBe(200);
  expect(await outcome(undefined, { password: 'taken over' })).toBe('code_required');
  expect(await outcome(app.nextCode(), { password: 'taken over' })).toBe('logged_in');
});

test('replacing it, renewing the codes and turning it off each take the password and a code', async () => {
  const { portal, agent, app, outcome } = await withEnrolledAgent();
  for (const key of ['start', 'recovery-codes', 'turn-off'].map((path) => `POST /second-factor/${path}`)) {
    expect((await agent.refused(key, { body: { password: PASSWORD } })).code).toBe('code_required');
    expect((await agent.refused(key, { body: { password: 'wrong', code: app.nextCode() } })).code).toBe('invalid');
  }
  const newApp = await enrol(portal, agent, { code: app.nextCode() });
  for (const old of [app.nextCode(), app.recoveryCodes[0]]) expect(await outcome(old)).toBe('code_required');
  await agent.call('POST /second-factor/turn-off', { body: { password: PASSWORD, code: newApp.nextCode() } });
  expect(await outcome()).toBe('logged_in');
  expect(portal.sql('select * from recovery_codes')).toEqual([]);
});

test('a token whose role requires it opens nothing but the set-up, whichever the call', async () => {
  const firm = await openFirm();
  const { portal, master, agent, manager } = firm;
  const document = await samples['GET /documents/{id}'].request(firm);
  await requireOf(master, 'agent');
  expect((await agent.call('GET /me')).data.second_factor_missing).toBe(true);
  await manager.call('GET /my-cases');

  const open = ['GET /me', 'POST /logout', 'POST /second-factor/start', 'POST /second-factor/confirm'];
  for (const key of endpointKeys.filter((key) => endpoints[key].access !== 'public' && !open.includes(key))) {
    expect((await agent.refused(key, { params: { id: 1 } })).code, key).toBe('second_factor_missing');
  }
  await agent.refused('GET /documents/{id}', document);

  const app = await enrol(portal, agent);
  await agent.call('GET /documents/{id}', document);
  const body = { password: PASSWORD, code: app.nextCode() };
  expect((await agent.refused('POST /second-factor/turn-off', { body })).code).toBe('forbidden');
  const { data } = await master.call('GET /second-factor/roles');
  expect(data.at(-1)).toEqual({ role: 'agent', is_required: true, users: 4, enrolled: 1 });
});

test('a master cannot require of masters what they lack themselves', async () => {
  const { portal, master } = await openFirm();
  expect((await requireOf(master, 'master')).answer.message).toBe('Please set up your own two-step login first');
  await enrol(portal, master);
  expect((await requireOf(master, 'master', 'master')).status).toBe(200);
});

test("the master resets a user's with their own password, and the command line resets the master's", async () => {
  const { portal, master, agent, outcome } = await withEnrolledAgent();
  await enrol(portal, master);
  const enrolled = async (name) => (await master.all('GET /second-factor/users', { name })).map((user) => user.name);
  expect([await enrolled(), await enrolled('siti')]).toEqual([['Rahman Yusof', 'Siti Aminah'], ['Siti Aminah']]);

  const reset = async ({ id }, password = PASSWORD) =>
    (await master.attempt('POST /users/{id}/reset-second-factor', { params: { id }, body: { password } })).status;
  expect([await reset(agent, 'wrong'), await reset(master), await reset(agent), await reset(agent)]).toEqual([
    422, 403, 200, 404,
  ]);
  expect([await isLoggedIn(agent), await outcome()]).toEqual([false, 'logged_in']);

  await expect(portal.backend.resetSecondFactor('nobody@teguh.test')).rejects.toThrow('No user has the email');
  await portal.backend.resetSecondFactor(' Master@teguh.test');
  expect(await isLoggedIn(master)).toBe(false);
  expect((await stateOf(await portal.logIn(master.email, PASSWORD))).enabled_at).toBeNull();
});
