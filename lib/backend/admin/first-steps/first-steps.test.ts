import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { firstStepNames } from '@/lib/contract/endpoints/admin/first-steps';
import { enableSigning } from '../../testing/billing';
import { openFirm, PASSWORD, setupForm } from '../../testing/firm';
import { mailSettings, startMailServer } from '../../testing/mail-server';
import { openPortal } from '../../testing/portal';
import { backupOf, scratchFolder } from '../backup/testing/archives';

const stepsOf = async (master) => (await master.call('GET /first-steps')).data;

const named = async (master, wanted) =>
  (await stepsOf(master)).flatMap(({ step, state }) => (state === wanted ? step : []));

const skip = (master, step, is_skipped = true) =>
  master.call('PATCH /first-steps/{step}', { params: { step }, body: { is_skipped } });

async function newFirm() {
  const portal = await openPortal();
  await portal.client().call('POST /setup', { body: { ...setupForm, token: await portal.backend.newSetupToken() } });
  return { portal, master: await portal.logIn(setupForm.email, PASSWORD) };
}

test('a new firm has every step open, and an invitation ticks the team', async () => {
  const { master } = await newFirm();
  expect(await named(master, 'open')).toEqual(firstStepNames);
  await master.call('POST /invitations', { body: { name: 'Aina', phone: '0123456789', branch_id: master.branch.id } });
  expect(await named(master, 'done')).toEqual(['team']);
});

test('facts tick the steps, and the list goes for good with the last', async () => {
  const firm = await openFirm();
  const { portal, master } = firm;
  const folder = await scratchFolder();
  await writeFile(join(folder, 'old.csv'), 'Nama,No. KP,Tarikh\nAli,900101-14-5678,13/04/2025\n');
  const imported = await portal.backend.importCases(join(folder, 'old.csv'), { agent: firm.agent.email });
  expect(imported.rows).toMatchObject([{ outcome: 'taken' }]);
  expect(await named(master, 'done')).toEqual(['team']);

  await enableSigning(firm);
  expect(await named(master, 'open')).toEqual(['lenders', 'mail', 'backups', 'link']);
  await master.call('POST /lenders', { body: { name: 'Koperasi Baru', ceiling: '60', basis: 'gross' } });
  await firm.apply();
  expect(await named(master, 'open')).toEqual(['mail', 'backups']);
  await backupOf(portal);
  expect(await named(master, 'open')).toEqual(['mail']);

  for (const settings of [mailSettings(await startMailServer()), { mail: {} }]) {
    Object.assign(portal.settings, settings);
    await portal.restart();
    expect(await stepsOf(master)).toEqual([]);
  }
});

test('a skipped step can be taken up again or be done after all, and the list goes when none is open', async () => {
  const { master } = await newFirm();
  for (const step of ['business', 'mail', 'backups']) await skip(master, step);
  await skip(master, 'mail', false);
  await master.call('PUT /business', { body: { registration_number: '202601000001', address: '1 Jalan Mawar' } });
  expect([await named(master, 'skipped'), await named(master, 'done')]).toEqual([['backups'], ['business']]);
  await skip(master, 'business');
  expect(await named(master, 'done')).toEqual(['business']);
  for (const step of firstStepNames) await skip(master, step);
  expect(await stepsOf(master)).toEqual([]);
});

test('a firm that was at work before the checklist came does not get one', async () => {
  const folder = await scratchFolder();
  const released = join(import.meta.dirname, '../../migrations/released/testing/format-1.tar.gz');
  execFileSync('tar', ['-xzf', released, '-C', folder]);
  const { now, token } = JSON.parse(await readFile(join(folder, 'recorded.json'), 'utf8'));
  const portal = await openPortal({ local: true, dataDir: join(folder, 'data') });
  portal.setTime(now);
  const master = portal.client({ token });
  await skip(master, 'mail', false);
  expect(await stepsOf(master)).toEqual([]);
});
