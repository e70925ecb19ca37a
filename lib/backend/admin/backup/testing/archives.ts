import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { features } from '../../../features';
import { masterKeyOf } from '../../../platform/encryption/vault';
import { wholeDatabase } from '../../../platform/storage';
import { backUp } from '../back-up';
import { restore } from '../restore';

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'backups-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

export async function backupOf(portal, options = {}) {
  const file = join(await scratchFolder(), 'portal.tar');
  return {
    file,
    ...(await backUp(portal.settings, features, { file, sessionSecret: () => 'the secret', ...options })),
  };
}

export function restoreFrom(settings, { file, identities = [], oldKey, ...how }) {
  const keys = [settings.encryptionKey, oldKey].flatMap((setting) => masterKeyOf(setting) ?? []);
  return restore(settings, features, { backup: { file, identities, keys }, ...how });
}

/** Stops the portal for it, as an admin must. */
export async function restoreInto(portal, options) {
  await portal.backend.close();
  try {
    return await restoreFrom(portal.settings, options);
  } finally {
    await portal.restart();
  }
}

/** Every row of every table, in a form that is the same on both engines. */
export async function everythingIn({ settings }) {
  return (await wholeDatabase(settings)).snapshot(async ({ tables, rowsOf }) => {
    const contents = {};
    for (const table of tables.filter(({ name }) => name !== 'backups')) {
      const rows = [];
      for await (const batch of rowsOf(table)) rows.push(...batch.map((row) => JSON.stringify(row)));
      contents[table.name] = { lastId: table.lastId || null, rows: rows.sort() };
    }
    return contents;
  });
}
