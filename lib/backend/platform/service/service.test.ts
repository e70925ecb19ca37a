import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openFirm, PASSWORD, setupForm } from '../../testing/firm';
import { MINUTE, openPortal } from '../../testing/portal';

test('set-up needs the latest token, works once, and logs the first master in', async () => {
  const portal = await openPortal();
  const visitor = portal.client();
  const replaced = await portal.backend.newSetupToken();
  const token = await portal.backend.newSetupToken();
  expect((await visitor.refused('GET /business')).status).toBe(404);
  expect((await visitor.refused('GET /setup', { query: { token: replaced } })).code).toBe('link_expired');
  await visitor.call('GET /setup', { query: { token } });

  const tries = await Promise.all([1, 2].map(() => visitor.attempt('POST /setup', { body: { ...setupForm, token } })));
  expect(tries.map(({ status }) => status).sort()).toEqual([200, 422]);
  const master = portal.client(tries.find(({ status }) => status === 200).answer.data);
  expect((await master.call('GET /me')).data).toMatchObject({ roles: ['master'], referral_code: 'RahmanYusof' });
  expect(await master.all('GET /branches')).toMatchObject([{ name: 'HQ', is_processing: true }]);
  expect(await portal.backend.newSetupToken()).toBeNull();

  const { data } = await visitor.call('GET /business');
  expect(data).toMatchObject({ name: 'Teguh Advisory', phone: '+60321610000', privacy_notice: { version: 1 } });
  expect(data.privacy_notice.ms).toContain('Teguh Advisory mengumpul');
});

test('the data is private to its owner, and holds no password or token', async () => {
  const { portal, master } = await openFirm({ local: true });
  const modeOf = async (path) => (await stat(join(portal.settings.dataDir, path))).mode & 0o777;
  expect([await modeOf('.'), await modeOf('portal.sqlite'), await modeOf('portal.sqlite-wal')]).toEqual([
    0o700, 0o600, 0o600,
  ]);
  const stored = JSON.stringify([portal.sql('select * from users'), portal.sql('select * from logins')]);
  expect(stored).toContain('$argon2id$');
  expect(stored).not.toContain(PASSWORD);
  expect(stored).not.toContain(master.token);
});

test('the health check notices that documents cannot be stored', async () => {
  const portal = await openPortal({ local: true });
  await portal.client().call('GET /health');
  await portal.loseFiles();
  portal.wait(MINUTE);
  expect((await portal.client().refused('GET /health')).code).toBe('unavailable');
  expect(portal.logs.splice(0)).toMatchObject([{ failure: { code: 'ENOENT' } }]);
});

test('a failure loses nothing, and is logged with the request id and without the values in its message', async () => {
  const { portal, master, applicant, form } = await openFirm();
  const body = await form();
  // Both engines quote a broken constraint's name in their message.
  portal.sql('alter table case_totals add column broken integer default 1 constraint "Nurul Izzah" check (broken = 0)');
  expect(await applicant.refused('POST /loans', { body })).toMatchObject({
    status: 500,
    message: 'Something went wrong',
  });
  const logged = portal.logs.splice(0);
  expect(logged).toMatchObject([{ requestId: 'request-1', endpoint: 'POST /loans' }]);
  expect(JSON.stringify(logged)).not.toContain('Nurul');

  portal.sql('alter table case_totals drop column broken');
  await applicant.call('POST /loans', { body });
  expect(await master.all('GET /loans')).toHaveLength(1);
});
