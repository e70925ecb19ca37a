import { expect, test } from 'vitest';
import { openFirm, PASSWORD } from '../../testing/firm';
import { DAY, MINUTE } from '../../testing/portal';

const tryLogin = (portal, email, password, address) =>
  portal.client({ address }).attempt('POST /login', { body: { email, password } });
const isLoggedIn = async (user) => (await user.attempt('GET /me')).status === 200;

test('an email is trimmed and its case never matters', async () => {
  const { portal, agent } = await openFirm();
  expect((await portal.logIn(' Agent@Teguh.TEST ', PASSWORD)).id).toBe(agent.id);
});

test('a wrong password and an unknown account get the same answer', async () => {
  const { portal, agent } = await openFirm();
  const wrong = await tryLogin(portal, agent.email, 'wrong');
  expect(wrong).toMatchObject({ status: 422, answer: { code: 'wrong_login' } });
  expect((await tryLogin(portal, 'nobody@teguh.test', PASSWORD)).answer).toEqual(wrong.answer);
});

test('signing out ends that login alone', async () => {
  const { portal, agent } = await openFirm();
  const otherPhone = await portal.logIn(agent.email, PASSWORD);
  await agent.call('POST /logout');
  expect([await isLoggedIn(agent), await isLoggedIn(otherPhone)]).toEqual([false, true]);
});

test('a login lasts 14 days idle and 30 at most, and is then deleted', async () => {
  const { portal, agent, manager } = await openFirm();
  portal.wait(13 * DAY);
  expect(await isLoggedIn(agent)).toBe(true);
  portal.wait(DAY);
  expect([await isLoggedIn(agent), await isLoggedIn(manager)]).toEqual([true, false]);
  portal.wait(13 * DAY);
  expect(await isLoggedIn(agent)).toBe(true);
  portal.wait(3 * DAY);
  expect(await isLoggedIn(agent)).toBe(false);
  await portal.backend.runDueTasks();
  expect(portal.sql('select * from logins')).toEqual([]);
});

test('reading writes nothing within the hour', async () => {
  const { portal, agent } = await openFirm();
  const before = portal.sql('select * from logins');
  portal.wait(59 * MINUTE);
  await agent.call('GET /me');
  expect(portal.sql('select * from logins')).toEqual(before);
});

test('ten failures, even at once, lock an account for that address for 15 minutes', async () => {
  const { portal, agent, manager } = await openFirm();
  const guesses = await Promise.all(Array.from({ length: 12 }, () => tryLogin(portal, agent.email, 'wrong')));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(422), 429, 429]);

  await portal.restart();
  const locked = await tryLogin(portal, agent.email, PASSWORD);
  expect(locked.answer.message).toBe(
    'The limit of 10 failed logins in 15 minutes is reached. Please try again in 15 minutes.',
  );
  expect(locked.headers.get('retry-after')).toBe('900');
  expect((await tryLogin(portal, agent.email, PASSWORD, '203.0.113.8')).status).toBe(200);
  expect((await tryLogin(portal, manager.email, PASSWORD)).status).toBe(200);
  portal.wait(15 * MINUTE);
  expect((await tryLogin(portal, agent.email, PASSWORD)).status).toBe(200);
});

test('a hundred failures lock an account for every address', async () => {
  const { portal, agent } = await openFirm();
  const guesses = await Promise.all(
    Array.from({ length: 100 }, (_, n) => tryLogin(portal, agent.email, 'x', `192.0.2.${n}`)),
  );
  expect(guesses.every(({ status }) => status === 422)).toBe(true);
  expect((await tryLogin(portal, agent.email, PASSWORD, '192.0.2.200')).answer.message).toContain('100 failed logins');
});

test.each([
  ['logins that succeed', {}, PASSWORD, 200],
  ['failures with the limits off', { rateLimits: false }, 'wrong', 422],
])('%s are not limited', async (_, options, password, status) => {
  const { portal, agent } = await openFirm(options);
  for (let count = 0; count < 11; count++) expect((await tryLogin(portal, agent.email, password)).status).toBe(status);
});
