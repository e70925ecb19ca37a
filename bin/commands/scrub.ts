import { Command } from 'commander';
import { createLog, openBuiltInBackend } from '../open-backend';
import { readEnvironment } from '../settings/env-file';
import { readSettings } from '../settings/settings';

async function scrub(): Promise<void> {
  const settings = readSettings(readEnvironment());
  const backend = await openBuiltInBackend(settings, createLog({ ...settings, logLevel: 'warn' }));
  try {
    const { erasures, isRewritten } = await backend.scrub();
    console.log(`Scrubbed after ${erasures} ${erasures === 1 ? 'erasure' : 'erasures'}.`);
    if (!isRewritten)
      console.log("PostgreSQL's own files and logs may still hold erased rows: see docs/reference/privacy.md.");
    console.log('Backups from before an erasure still hold that customer.');
  } finally {
    await backend.close();
  }
}

export const scrubCommand = new Command('scrub')
  .description("remove erased customers' remains from the database's files now, instead of at night")
  .action(scrub);
