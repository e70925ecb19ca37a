import { expect, test } from 'vitest';
import { newPhone, ref } from '../../testing/applicant';
import { deskOf } from '../../testing/desk';
import { photo } from '../../testing/files';
import { PASSWORD } from '../../testing/firm';
import { firmWithMail } from '../../testing/mail-server';
import { DAY, HOUR, MINUTE } from '../../testing/portal';

const TRUE_TIME = '2026-06-15T04:00:00.000Z';
/** At night in Malaysia, when retention runs. */
const AHEAD = '2029-06-14T19:30:00.000Z';

/** A firm with something to lose of each kind that goes by the date. */
async function firmAtRisk() {
  const firm = await firmWithMail();
  const { portal, master, caseAt, apply } = firm;
  await master.call('PUT /retention', { body: { months: 12 } });
  await caseAt('customer_cancelled');
  await deskOf(master, await apply()).followUp('2026-07-01');
  const phone = newPhone(firm);
  await phone.save({ id_card: [(await phone.upload(await photo(), ref)).url] });
  await portal.backend.runDueTasks();

  const count = (rows) => portal.sql(`select count(*) as count from ${rows}`)[0].count;
  return {
    ...firm,
    held: () => ({
      cases: count('cases where erased_at is null'),
      drafts: count('drafts'),
      uploads: count('files where case_id is null and removed_at is null'),
      reminders: count('cases where reminder_on is not null'),
    }),
    async at(instant) {
      portal.setTime(instant);
      await portal.backend.runDueTasks();
    },
    report: async (user) => (await user.call('GET /background')).data,
    logInMaster: () => portal.logIn(master.email, PASSWORD),
  };
}

const ALL = { cases: 2, drafts: 1, uploads: 1, reminders: 1 };
const NONE_DUE_LEFT = { cases: 1, drafts: 0, uploads: 0, reminders: 0 };

test('a clock that is three years ahead for a moment costs nothing, and all goes on once it is put back', async () => {
  const { portal, master, held, at, report } = await firmAtRisk();
  await at(AHEAD);
  await portal.restart();
  await at(AHEAD);
  expect(held()).toEqual(ALL);

  await at(TRUE_TIME);
  expect((await report(master)).clock_leapt_from).toBeNull();
  const [{ latest }] = portal.sql('select max(due_at) as latest from tasks');
  expect(latest).toBe(Date.parse(TRUE_TIME) + HOUR);
  await portal.runFor(17 * DAY, DAY);
  expect(held()).toEqual({ ...NONE_DUE_LEFT, cases: 2 });
});

test('after a leap the work waits for the master, who confirms the time that they were shown', async () => {
  const { portal, held, at, report, logInMaster } = await firmAtRisk();
  await at(AHEAD);
  const master = await logInMaster();
  expect(await report(master)).toMatchObject({ now: AHEAD, clock_leapt_from: TRUE_TIME });
  expect((await master.refused('POST /background/confirm-clock', { body: { now: TRUE_TIME } })).status).toBe(409);
  await portal.runFor(HOUR);
  expect(held()).toEqual(ALL);

  for (const _ of ['once', 'again']) await master.call('POST /background/confirm-clock', { body: { now: AHEAD } });
  await portal.backend.runDueTasks();
  expect(held()).toEqual(NONE_DUE_LEFT);
  const trail = await master.all('GET /access-trail');
  expect(trail.filter(({ detail }) => detail === "Confirmed the server's clock")).toMatchObject([
    { user_id: master.id },
  ]);
});

test('the admin can confirm it too', async () => {
  const { portal, held, at } = await firmAtRisk();
  expect(await portal.backend.confirmClock()).toBeUndefined();
  await at(AHEAD);
  expect(await portal.backend.confirmClock()).toBe(Date.parse(TRUE_TIME));
  await portal.backend.runDueTasks();
  expect(held()).toEqual(NONE_DUE_LEFT);
});

test.each([
  ['running', 23 * HOUR, false],
  ['running', 25 * HOUR, true],
  ['running', -25 * HOUR, true],
  ['stopped', 3 * DAY, false],
  ['stopped', 5 * DAY, true],
])('a %s portal takes a step of %i ms for a leap: %s', async (state, step, isLeap) => {
  const { portal, report, logInMaster } = await firmAtRisk();
  if (state === 'stopped') await portal.restart();
  portal.wait(step);
  await portal.backend.runDueTasks();
  expect((await report(await logInMaster())).clock_leapt_from).toBe(isLeap ? TRUE_TIME : null);
});

test('an erasure by hand during a leap takes nothing of anyone else', async () => {
  const { held, at, logInMaster } = await firmAtRisk();
  await at(AHEAD);
  await (await logInMaster()).call('POST /loans/{id}/erase-customer', { params: { id: 1 } });
  expect(held()).toEqual({ ...ALL, cases: 1 });
});

test('mail is not given up during a leap, and its next try is not years away', async () => {
  const { portal, mailbox, apply, at } = await firmAtRisk();
  mailbox.refuses = { greeting: 421 };
  await apply({ customer_email: 'nurul@example.test' });
  await portal.runFor(8 * HOUR);
  await at(AHEAD);
  mailbox.refuses = {};
  await at('2026-06-15T12:01:00Z');
  expect(mailbox.mails).toHaveLength(1);
});

test('a lock-out, a login and a reset link from a leap do not last for years', async () => {
  const { portal, applicant, agent, at, logInMaster } = await firmAtRisk();
  await at(AHEAD);
  const wrong = { body: { email: agent.email, password: 'not the one' } };
  for (let tries = 0; tries < 10; tries++) await applicant.refused('POST /login', wrong);
  expect((await applicant.refused('POST /login', wrong)).status).toBe(429);
  const master = await logInMaster();
  const link = new URL(await portal.backend.issueResetLink(agent.email));

  portal.setTime(TRUE_TIME);
  portal.wait(MINUTE);
  await portal.logIn(agent.email, PASSWORD);
  expect((await master.refused('GET /me')).status).toBe(401);
  const body = { ...Object.fromEntries(link.searchParams), password: PASSWORD, password_confirmation: PASSWORD };
  expect((await applicant.refused('POST /password/reset', { body })).code).toBe('link_expired');
});
