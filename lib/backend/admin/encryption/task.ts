import type { Services } from '../../platform/context';
import { MINUTE } from '../../platform/durations';
import { noteEncryption, readEncryption, requireKeyInUse } from '../../platform/encryption/state';
import { type MasterKey, openVault } from '../../platform/encryption/vault';
import { queueTask } from '../../platform/tasks/queue';
import type { Task } from '../../platform/tasks/task';
import { backupIsRunning } from '../backup/attempts';
import { isNight, isQuiet } from '../privacy/quiet-moments';
import { scrub } from '../privacy/scrub/scrub';
import { changeKey } from './change-key';
import { convertDocuments } from './convert';

/** Up to so many cases, a scrub is over before a write that waits for it gives up. */
const QUICKLY_SCRUBBED = 20_000;

export const OLD_VERSIONS_ARE_PLAIN =
  'If the bucket keeps old versions, those from before the documents were encrypted are still plain. Delete them.';

async function mayScrubNow(services: Services): Promise<boolean> {
  if (await backupIsRunning(services)) return false;
  const isLarge = await services.db.selectFrom('cases').select('id').limit(1).offset(QUICKLY_SCRUBBED).execute();
  return isLarge.length === 0 || isNight(services) || isQuiet(services);
}

/** Removes the earlier forms of what has been encrypted from the database's files. */
export async function scrubAfterEncrypting(services: Services): Promise<void> {
  await scrub(services);
  await noteEncryption(services.db, { is_scrub_due: 0 });
}

/** It keeps coming round, so it goes on after a backup, and converts a missing document that turns up. */
export const encryptStoredData: Task = {
  kind: 'encrypt_stored_data',
  label: 'Encrypting older documents',
  every: MINUTE,
  async run(services, _, stopping) {
    const { db, log, settings } = services;
    const isThrough = await convertDocuments(services, stopping);
    // So that the next start goes on at once.
    if (stopping.aborted) return queueTask(services, db, encryptStoredData);
    const state = await readEncryption(db);
    if (!isThrough || !state.is_scrub_due || !(await mayScrubNow(services))) return;
    await scrubAfterEncrypting(services);
    log.info('stored data encrypted');
    if (settings.hasBucket && state.converted_at) log.warn(OLD_VERSIONS_ARE_PLAIN);
  },
};

/** At every start with a key, since an instance that ran on without it may have stored a secret plain. */
export function takeUpKey(services: Services, key: MasterKey): Promise<void> {
  return services.transact(['encryption'], async (tx) => {
    // Again, because another instance may have started with another key meanwhile.
    const inUse = await requireKeyInUse(tx, key);
    const wrapped = await changeKey(tx, services.features, openVault(inUse), key);
    if (wrapped > 0) await queueTask(services, tx, encryptStoredData);
  });
}
