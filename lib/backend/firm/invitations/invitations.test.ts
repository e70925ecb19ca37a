import { describe, expect, test } from 'vitest';
import { openDump } from '../../testing/dump';
import { openFirm, PASSWORD } from '../../testing/firm';
import { firmWithMail } from '../../testing/mail-server';
import { DAY, HOUR } from '../../testing/portal';

const aina = { name: 'Aina Zulkifli', email: 'aina@teguh.test' };

const tokenIn = (text) => /https:\/\/portal\.test\/join\/(\S+)/.exec(text)[1];

async function invite(sender, person = {}) {
  const body = { ...aina, branch_id: sender.branch.id, ...person };
  return (await sender.call('POST /invitations', { body })).data.id;
}

const linkFor = async (sender, id) =>
  tokenIn((await sender.call('POST /invitations/{id}/link', { params: { id } })).data.url);

const listOf = async (user) => (await user.call('GET /invitations')).data;

const look = (portal, token) => portal.client().attempt('GET /join', { query: { token } });

const join = (portal, token, changes = {}) =>
  portal.client().attempt('POST /join', { body: { token, name: aina.name, password: PASSWORD, ...changes } });

describe('a link', () => {
  test('can be looked at often, and makes one user, who is logged in', async () => {
    const { portal, master, manager } = await openFirm();
    const id = await invite(master, { role: 'manager', branch_id: manager.branch.id, phone: '012-345 6789' });
    const token = await linkFor(master, id);
    for (const _preview of ['by WhatsApp', 'by the invitee']) {
      expect((await look(portal, token)).answer.data).toEqual({
        ...aina,
        phone: '+60123456789',
        role: 'manager',
        branch: manager.branch,
        sender_name: 'Rahman Yusof',
        business_name: 'Teguh Advisory',
      });
    }

    const tries = await Promise.all([join(portal, token, { email: 'other@teguh.test' }), join(portal, token)]);
    expect(tries.map(({ answer }) => answer.code).sort()).toEqual(['link_expired', undefined]);
    const user = portal.client(tries.find(({ status }) => status === 200).answer.data);
    const me = (await user.call('GET /me')).data;
    expect(me).toMatchObject({ ...aina, roles: ['manager'], branch: manager.branch, referral_code: 'AinaZulkifli' });
    expect((await master.call('GET /users/{id}', { params: { id: me.id } })).data.phone).toBe('+60123456789');
    expect((await portal.logIn(aina.email, PASSWORD)).id).toBe(me.id);
    expect(await listOf(master)).toEqual([]);

    expect(
      portal.sql("select action, user_id, detail from access_trail where action like 'invit%' order by id"),
    ).toEqual([
      { action: 'invited', user_id: master.id, detail: `Invitation ${id}, as Manager` },
      { action: 'invitation_sent', user_id: master.id, detail: `Invitation ${id}, as Manager, by link` },
      { action: 'invitation_accepted', user_id: me.id, detail: `Invitation ${id}, as Manager` },
    ]);
  });

  test('is stored nowhere', async () => {
    const { portal, master, mailbox } = await firmWithMail();
    const token = await linkFor(master, await invite(master, { by_mail: true }));
    await portal.backend.runDueTasks();
    const dump = await openDump(portal);
    const everything = JSON.stringify([await dump.read(), portal.logs]);
    await dump.close();
    for (const secret of [token, tokenIn(mailbox.mails[0].text)]) expect(everything).not.toContain(secret);
  });

  test('lasts a week, whatever links follow it', async () => {
    const { portal, master } = await openFirm();
    const id = await invite(master);
    const first = await linkFor(master, id);
    portal.wait(6 * DAY);
    const second = await linkFor(master, id);
    expect((await look(portal, first)).status).toBe(200);
    portal.wait(DAY);
    expect((await join(portal, first)).answer.message).toMatch(/has expired/);
    expect((await look(portal, second)).status).toBe(200);

    portal.wait(6 * DAY);
    expect(await listOf(master)).toMatchObject([{ state: 'expired' }]);
    const third = await linkFor(master, id);
    expect(await listOf(master)).toMatchObject([{ state: 'open' }]);
    expect((await look(portal, second)).status).toBe(422);
    expect((await join(portal, third)).status).toBe(200);
  });

  test('ends with a withdrawal, after which the same person can be invited anew', async () => {
    const { portal, master } = await openFirm();
    const id = await invite(master);
    const token = await linkFor(master, id);
    await master.call('DELETE /invitations/{id}', { params: { id } });
    await invite(master);
    expect((await join(portal, token)).answer.code).toBe('link_expired');
  });

  test('outlives a weak password, but not guessing at emails', async () => {
    const { portal, master, agent } = await openFirm();
    const token = await linkFor(master, await invite(master, { email: '', phone: '0123456789' }));
    const email = ' Aina@Teguh.TEST ';
    const faultOf = async (changes) => Object.keys((await join(portal, token, changes)).answer.errors);
    expect(await faultOf({})).toEqual(['email']);
    expect(await faultOf({ email, password: 'short' })).toEqual(['password']);
    expect(await faultOf({ email, password: 'password123' })).toEqual(['password']);
    for (let tries = 1; tries < 20; tries++) expect(await faultOf({ email: agent.email })).toEqual(['email']);
    expect((await join(portal, token, { email })).status).toBe(429);
    portal.wait(HOUR);
    expect((await join(portal, token, { email })).status).toBe(200);
    expect((await portal.logIn(aina.email, PASSWORD)).name).toBe(aina.name);
  });

  test('leads to the second factor where the role requires one', async () => {
    const { portal, master } = await openFirm();
    await master.call('PUT /second-factor/roles', { body: { roles: ['agent'] } });
    const { answer } = await join(portal, await linkFor(master, await invite(master)));
    expect((await portal.client(answer.data).refused('GET /loans')).code).toBe('second_factor_missing');
  });
});

describe('the right to invite', () => {
  test('is that to add the user', async () => {
    const { master, manager, otherManager } = await openFirm();
    for (const place of [{ role: 'manager' }, { branch_id: otherManager.branch.id }]) {
      const body = { ...aina, branch_id: manager.branch.id, ...place };
      expect((await manager.refused('POST /invitations', { body })).status).toBe(403);
    }
    const deputy = await invite(master, { email: 'deputy@teguh.test', role: 'manager', branch_id: manager.branch.id });
    const agent = await invite(master, { branch_id: manager.branch.id });
    expect((await listOf(manager)).map(({ id }) => id)).toEqual([agent]);
    expect(await listOf(otherManager)).toEqual([]);
    expect((await manager.refused('POST /invitations/{id}/link', { params: { id: deputy } })).status).toBe(404);
  });

  test.each([
    ['deactivated', () => ({ status: 'inactive' })],
    ['demoted', () => ({ role: 'agent' })],
    ['moved', ({ otherManager }) => ({ branch_id: otherManager.branch.id })],
  ])("is checked again, so a link dies when its sender is %s, and another's does not revive it", async (_, edit) => {
    const firm = await openFirm();
    const { portal, master, manager } = firm;
    const id = await invite(manager);
    const token = await linkFor(manager, id);
    expect((await master.editUser(manager, edit(firm))).status).toBe(200);
    expect(await listOf(master)).toMatchObject([{ state: 'lapsed', sender_name: manager.name }]);
    const renewed = await linkFor(master, id);
    expect((await join(portal, token)).answer.message).toMatch(/can no longer add you/);
    expect((await join(portal, renewed)).status).toBe(200);
  });
});

describe('someone who is known', () => {
  test('is not invited again', async () => {
    const { master, agent, colleague } = await openFirm();
    await master.editUser(colleague, { status: 'inactive' });
    await invite(master, { phone: '012-345 6789' });
    const errorsFor = async (contact) =>
      (await master.refused('POST /invitations', { body: { name: 'A', branch_id: 1, ...contact } })).errors;
    expect(await errorsFor({ email: agent.email.toUpperCase() })).toEqual({
      email: ['This email already has a login'],
    });
    expect((await errorsFor({ email: colleague.email })).email[0]).toMatch(/deactivated/);
    expect((await errorsFor({ email: aina.email })).email[0]).toMatch(/already has an invitation/);
    expect((await errorsFor({ phone: '+60123456789' })).phone[0]).toMatch(/already has an invitation/);
    expect(await errorsFor({})).toEqual({ email: ['Please give an email or a phone number'] });
    await invite(master, { email: 'shares.the.phone@teguh.test', phone: '012-345 6789' });
  });

  test('by now keeps their login as it is', async () => {
    const { portal, master, hire } = await openFirm();
    const id = await invite(master, { role: 'master' });
    const token = await linkFor(master, id);
    await hire('aina', aina.name, 'agent', master.branch);
    expect((await join(portal, token, { password: 'another long one' })).answer.message).toMatch(/already has a login/);
    expect(await listOf(master)).toMatchObject([{ state: 'has_login' }]);
    expect((await master.refused('POST /invitations/{id}/link', { params: { id } })).status).toBe(409);
    expect((await portal.logIn(aina.email, PASSWORD)).roles).toEqual(['agent']);
  });
});

describe('the mail', () => {
  test('brings a link that works beside one sent by hand', async () => {
    const { portal, master, mailbox } = await firmWithMail();
    const id = await invite(master, { name: 'Aina <b>\nBcc: x@y.test', by_mail: true });
    expect(await listOf(master)).toMatchObject([{ mailed_at: null, unsent_mail: { failure: null } }]);
    await portal.backend.runDueTasks();
    const [mail] = mailbox.mails;
    expect([mail.to.text, mail.subject, mail.html]).toEqual([aina.email, 'Your login for Teguh Advisory', false]);
    expect(mail.text).toContain('Hello Aina <b> Bcc: x@y.test,\n\nRahman Yusof invites you');
    expect(mail.text).toContain('works once, until 22 Jun 2026, 12:00.');
    expect(await listOf(master)).toMatchObject([{ mailed_at: '2026-06-15T04:00:00.000Z', unsent_mail: null }]);

    const byHand = await linkFor(master, id);
    expect((await join(portal, tokenIn(mail.text))).status).toBe(200);
    expect((await look(portal, byHand)).status).toBe(422);
  });

  test('shows why it is held up, and goes no more once withdrawn', async () => {
    const { portal, master, mailbox } = await firmWithMail();
    mailbox.refuses.recipient = 450;
    const id = await invite(master, { by_mail: true });
    await portal.backend.runDueTasks();
    expect((await listOf(master))[0].unsent_mail).toEqual({
      failure: expect.stringMatching(/450/),
      is_given_up: false,
    });
    await master.call('DELETE /invitations/{id}', { params: { id } });
    expect((await master.call('GET /background')).data.failures).toEqual([]);
    mailbox.refuses = {};
    await portal.runFor(HOUR);
    expect(mailbox.mails).toEqual([]);
  });

  test('is not said to be sent without a mail server, and reaches one address five times an hour', async () => {
    const { portal, master } = await openFirm();
    const params = { id: await invite(master, { by_mail: true }) };
    for (let sent = 1; sent < 5; sent++) await master.call('POST /invitations/{id}/mail', { params });
    expect((await master.refused('POST /invitations/{id}/mail', { params })).status).toBe(429);
    await portal.backend.runDueTasks();
    expect(await listOf(master)).toMatchObject([{ mailed_at: null, unsent_mail: null }]);
  });
});

test('an invitation is forgotten 30 days after it expired', async () => {
  const { portal, master } = await openFirm();
  await linkFor(master, await invite(master));
  await portal.runFor(36 * DAY, DAY);
  expect(portal.sql('select id from invitations')).toHaveLength(1);
  await portal.runFor(DAY, DAY);
  expect([...portal.sql('select * from invitations'), ...portal.sql('select * from invitation_links')]).toEqual([]);
});
