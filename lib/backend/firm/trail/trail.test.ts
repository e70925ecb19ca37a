import { expect, test } from 'vitest';
import { photo } from '../../testing/files';
import { answers, openFirm, PASSWORD } from '../../testing/firm';
import { customer } from '../../testing/one-customer';
import { MINUTE } from '../../testing/portal';
import { enrol } from '../second-factor/testing/authenticator';

/** Oldest first. */
async function trail(master, query) {
  const entries = (await master.all('GET /access-trail', query)).reverse();
  return entries.map((entry) => [entry.user_name, entry.action, entry.detail].filter(Boolean).join(' | '));
}

test('logins and failures are kept with who, when and from where, and nothing that was typed', async () => {
  const { portal, master, agent } = await openFirm();
  const app = await enrol(portal, agent);
  const logIn = (body) =>
    portal
      .client({ address: '192.0.2.9' })
      .attempt('POST /login', { body: { email: agent.email, password: PASSWORD, ...body } });
  await logIn({ email: 'my.secret@typed.here' });
  await logIn({ password: 'my secret' });
  await logIn({ code: 'my secret' });
  await logIn({ code: app.recoveryCodes[0] });
  await agent.call('POST /logout');

  expect(await trail(master, { user_id: agent.id })).toEqual([
    'Rahman Yusof | user_created | Agent',
    'Siti Aminah | logged_in',
    'Siti Aminah | second_factor_set_up',
    'login_failed | Wrong password',
    'login_failed | Right password, wrong code',
    'Siti Aminah | logged_in | With a recovery code',
    'Siti Aminah | logged_out',
  ]);
  expect(await master.all('GET /access-trail')).toContainEqual(
    expect.objectContaining({ detail: 'Unknown email', address: '192.0.2.9', created_at: '2026-06-15T04:00:00.000Z' }),
  );
  expect(JSON.stringify([portal.sql('select * from access_trail'), portal.logs])).not.toContain('secret');
});

test('changes to a user are kept, and a refused one is not', async () => {
  const { master, manager, agent } = await openFirm();
  await manager.editUser(agent, { name: 'Siti A.', password: 'brand new one' });
  await manager.editUser(agent, { role: 'master' });
  await master.editUser(agent, { role: 'manager', status: 'inactive' });
  expect((await trail(master, { user_id: agent.id })).slice(2)).toEqual([
    'Tan Wei Ming | user_edited | Name',
    'Tan Wei Ming | password_changed',
    'Rahman Yusof | role_changed | Agent to Manager',
    'Rahman Yusof | user_deactivated',
  ]);
});

test("a customer's entries are found by name, IC or case, with the exports since, and outlast the erasure", async () => {
  const { portal, master, agent, stranger, apply } = await openFirm();
  await master.call('GET /loans/toExcel');
  portal.wait(10 * MINUTE);
  const id = await apply(customer);
  const { id_card } = await agent.read(id);
  await agent.read(id);
  await agent.open(id_card[0]);
  await stranger.refused('GET /loans/{id}', { params: { id } });
  await agent.read(await apply());
  await master.call('GET /loans/toExcel');
  portal.wait(5 * MINUTE);
  await agent.read(id);

  const opened = 'Siti Aminah | case_opened';
  const expected = [
    opened,
    expect.stringMatching(/^Siti Aminah \| document_viewed/),
    'Rahman Yusof | exported | Customer list',
    opened,
  ];
  for (const search of ['zqmark', '770707-07-7707', `#${id}`])
    expect(await trail(master, { search })).toEqual(expected);
  expect(await trail(master, { search: 'zqmark', user_id: master.id })).toEqual([expected[2]]);

  await master.call('POST /loans/{id}/erase-customer', { params: { id } });
  expect(await trail(master, { search: 'zqmark' })).toEqual([]);
  expect(await trail(master, { search: `#${id}` })).toEqual([...expected, 'Rahman Yusof | customer_erased']);
});

test("dates are the business's days, and pages show each entry once", async () => {
  const { portal, master, agent, apply } = await openFirm();
  const id = await apply();
  portal.setTime('2026-06-15T23:55:00+08:00');
  for (let count = 0; count < 26; count++) {
    await agent.read(id);
    portal.wait(5 * MINUTE);
  }
  const entries = await master.all('GET /access-trail', {
    user_id: agent.id,
    date_from: '2026-06-16',
    date_to: '2026-06-16',
  });
  expect(new Set(entries.map((entry) => entry.id)).size).toBe(25);
  expect(entries).toHaveLength(25);
  expect(await trail(master, { search: `#${id}`, date_to: '2026-06-15' })).toHaveLength(1);
});

test('the database refuses to change or delete an entry', async () => {
  const { portal } = await openFirm();
  for (const statement of ['update access_trail set user_id = null', 'delete from access_trail']) {
    expect(() => portal.sql(statement)).toThrow('append-only');
  }
});

test('data whose reading cannot be recorded does not leave', async () => {
  const { portal, agent, apply } = await openFirm();
  const id = await apply();
  portal.sql('alter table access_trail rename to elsewhere');
  expect((await agent.refused('GET /loans/{id}', { params: { id } })).status).toBe(500);
  expect(portal.logs.splice(0)).toContainEqual(expect.objectContaining({ msg: 'request failed' }));
  portal.sql('alter table elsewhere rename to access_trail');
  await agent.read(id);
  expect(portal.sql("select case_id from access_trail where action = 'case_opened'")).toEqual([{ case_id: id }]);
});

test("a customer's zip is recorded against each of their cases, and each export and document once", async () => {
  const { portal, master, applicant, agent, apply } = await openFirm();
  const upload = async () => (await applicant.upload(await photo(), agent.referral_code)).url;
  const id_card = [await upload(), await upload()];
  const ids = [await apply({ ...answers, id_card }), await apply(answers)];
  await master.call('GET /loans/{id}/export-customer', { params: { id: ids[0] } });
  for (const search of ['Nurul', 'Izzah', 'Izzah']) await master.call('GET /loans/toExcel', { query: { search } });
  for (const url of [...id_card, id_card[0]]) await master.open(url);

  const casesOf = (action) =>
    portal.sql('select case_id from access_trail where action = ? order by case_id', action).map((row) => row.case_id);
  expect([casesOf('downloaded'), casesOf('exported'), casesOf('document_viewed')]).toEqual([
    ids,
    [null, null],
    [ids[0], ids[0]],
  ]);
});
