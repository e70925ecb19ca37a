import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { openBackend } from '../../backend';
import { openFirm, PASSWORD } from '../../testing/firm';
import { firmWithMail } from '../../testing/mail-server';
import { HOUR } from '../../testing/portal';

const NEW_PASSWORD = 'battery staple';

const ask = (client, email) => client.attempt('POST /password/email', { body: { email } });
const linkIn = (mail) => /https:\S+/.exec(mail.text)[0];

function reset(client, link, changes) {
  const passwords = { password: NEW_PASSWORD, password_confirmation: NEW_PASSWORD };
  const body = { ...Object.fromEntries(new URL(link).searchParams), ...passwords, ...changes };
  return client.attempt('POST /password/reset', { body });
}

test('a reset link arrives by SMTP, works once and ends every login', async () => {
  const { portal, mailbox, applicant, agent } = await firmWithMail();
  expect((await applicant.call('GET /capabilities')).data.sends_mail).toBe(true);
  portal.backend.startTasks();
  const [mail] = await Promise.all([mailbox.nextMail(), ask(applicant, agent.email)]);
  expect([mail.to.text, mail.from.value[0].address]).toEqual([agent.email, 'portal@teguh.test']);
  const link = linkIn(mail);
  expect(link).toMatch(/^https:\/\/portal\.test\/reset-password\?token=[\w-]{43}&email=agent%40teguh\.test$/);
  expect(JSON.stringify(portal.sql('select * from reset_links'))).not.toContain(
    new URL(link).searchParams.get('token'),
  );

  const check = () =>
    applicant.attempt('GET /password/reset', { query: Object.fromEntries(new URL(link).searchParams) });
  expect((await check()).status).toBe(200);
  expect((await reset(applicant, link)).status).toBe(200);
  expect((await check()).answer.code).toBe('link_expired');
  expect((await agent.attempt('GET /me')).status).toBe(401);
  await portal.logIn(agent.email, NEW_PASSWORD);
  expect((await applicant.refused('POST /login', { body: { email: agent.email, password: PASSWORD } })).status).toBe(
    422,
  );
  expect((await reset(applicant, link)).answer.code).toBe('link_expired');
});

test("a password set from an old copy does not replace a colleague's, or one from a reset link", async () => {
  const { portal, mailbox, applicant, master, manager, agent } = await firmWithMail();
  const read = async () => (await manager.call('GET /users/{id}', { params: { id: agent.id } })).data;
  portal.backend.startTasks();
  const byLink = async () =>
    reset(applicant, linkIn((await Promise.all([mailbox.nextMail(), ask(applicant, agent.email)]))[0]));

  for (const renew of [byLink, () => master.editUser(agent, { password: NEW_PASSWORD })]) {
    const { version } = await read();
    await renew();
    expect(await manager.editUser(agent, { password: 'purple teapot lid', version })).toMatchObject({
      status: 409,
      answer: { message: 'They have meanwhile been given a new password' },
    });
    await portal.logIn(agent.email, NEW_PASSWORD);
  }
});

test('the answer is the same for an unknown or deactivated account, which gets no mail', async () => {
  const { portal, mailbox, applicant, master, agent, colleague } = await firmWithMail();
  await master.editUser(colleague, { status: 'inactive' });
  for (const email of [agent.email, agent.email, colleague.email, 'nobody@teguh.test']) {
    expect(await ask(applicant, email)).toMatchObject({ status: 200, answer: { data: null } });
  }
  await portal.backend.runDueTasks();
  expect(mailbox.mails.map((mail) => mail.to.text)).toEqual([agent.email]);
});

test('mail that fails is tried again after a restart, and sent once by two instances', async () => {
  const { portal, mailbox, applicant, agent } = await firmWithMail();
  mailbox.refuses = { recipient: 451 };
  await ask(applicant, agent.email);
  await portal.backend.runDueTasks();
  mailbox.refuses = {};
  await portal.backend.runDueTasks();
  expect(mailbox.mails).toEqual([]);

  await portal.restart();
  const second = await openBackend(portal.settings);
  const first = portal.backend.runDueTasks();
  // They race on PostgreSQL. Two SQLite connections in one thread would only block each other.
  if (!portal.remote) await first;
  await Promise.all([first, second.runDueTasks()]);
  await second.close();
  expect(mailbox.mails).toHaveLength(1);
  expect(portal.logs.map((line) => line.msg)).toEqual(['task failed', 'task done']);
  expect(JSON.stringify(portal.logs)).not.toContain(agent.email);
});

test('without a mail server the mail is written to a file, and a name in it stays text', async () => {
  const { portal, applicant, master, agent } = await openFirm();
  expect((await applicant.call('GET /capabilities')).data.sends_mail).toBe(false);
  await master.editUser(agent, { name: '<script>"美玲"\r\nBcc: x@teguh.test 😀' });
  await ask(applicant, agent.email);
  await portal.backend.runDueTasks();
  const folder = join(portal.settings.dataDir, 'outbox');
  const names = await readdir(folder);
  expect(names).toEqual([expect.stringMatching(/\.eml$/)]);
  const mail = await simpleParser(await readFile(join(folder, names[0])));
  expect(mail).toMatchObject({ html: false, subject: 'Reset your password for Teguh Advisory' });
  expect(mail.text).toContain('Hello <script>"美玲" Bcc: x@teguh.test 😀,');
  expect((await reset(applicant, linkIn(mail))).status).toBe(200);
});

test('a link is for one account, for 60 minutes, and until the password changes', async () => {
  const { portal, applicant, master, agent } = await openFirm();
  const link = await portal.backend.issueResetLink(' Agent@teguh.test');
  expect((await reset(applicant, link, { email: master.email })).answer.code).toBe('link_expired');
  expect((await reset(applicant, link, { password_confirmation: 'other' })).answer.message).toBe(
    'Both passwords do not match',
  );
  portal.wait(HOUR);
  expect((await reset(applicant, link)).answer.message).toContain('expired');

  const overtaken = await portal.backend.issueResetLink(agent.email);
  await master.editUser(agent, { password: 'set by the master' });
  expect((await reset(applicant, overtaken)).answer.code).toBe('link_expired');
  await expect(portal.backend.issueResetLink('nobody@teguh.test')).rejects.toThrow(
    'No user has the email nobody@teguh.test',
  );
});

test.each([
  ['192.0.2.1', '::ffff:192.0.2.1', '192.0.2.2'],
  ['2001:db8:0:1::5', '2001:db8::1:aaaa:0:0:6', '2001:db8:0:2::5'],
])('%s may ask for ten mails an hour', async (address, sameAddress, otherAddress) => {
  const { portal } = await openFirm();
  const statusFrom = async (from) => (await ask(portal.client({ address: from }), 'nobody@teguh.test')).status;
  for (let count = 0; count < 10; count++) expect(await statusFrom(address)).toBe(200);
  expect([await statusFrom(sameAddress), await statusFrom(otherAddress)]).toEqual([429, 200]);
  portal.wait(HOUR);
  expect(await statusFrom(address)).toBe(200);
});

test.each([
  [
    'a reset link',
    async ({ portal, applicant, agent: { email } }, password) => {
      const token = new URL(await portal.backend.issueResetLink(email)).searchParams.get('token');
      await applicant.call('POST /password/reset', {
        body: { token, email, password, password_confirmation: password },
      });
    },
  ],
  ['their manager', ({ manager, agent }, password) => manager.editUser(agent, { password })],
])('after ten wrong passwords, a new one from %s lets the user in at once', async (_how, setPassword) => {
  const firm = await openFirm();
  const logIn = async (password) =>
    (await firm.applicant.attempt('POST /login', { body: { email: firm.agent.email, password } })).status;
  for (let guess = 0; guess < 10; guess++) await logIn('wrong guess');
  expect(await logIn(PASSWORD)).toBe(429);
  await setPassword(firm, 'teh tarik kurang manis');
  expect(await logIn('teh tarik kurang manis')).toBe(200);
});
