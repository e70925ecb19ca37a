import { randomBytes } from 'node:crypto';
import { Command, InvalidArgumentError } from 'commander';
import { referralLink } from '@/lib/domain/referral';
import { createLog, openBuiltInBackend } from '../open-backend';
import { showProgress } from '../progress';
import { serve } from '../server/serve';
import { readEnvironment } from '../settings/env-file';
import { onLocalNetwork } from '../settings/lan';
import { readSettings } from '../settings/settings';
import { announce, lanOption } from './announce';
import { withoutNextTiming } from './without-next-timing';

const MAX_CASES = 2_000_000;

function caseCount(text: string): number {
  const count = /^\d[\d,_]*$/.test(text) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
  if (count <= MAX_CASES) return count;
  throw new InvalidArgumentError(`It must be a whole number up to ${MAX_CASES.toLocaleString('en')}.`);
}

async function demo({ lan, cases }: { lan?: boolean; cases: number }): Promise<void> {
  // Invented data must never push a real business's backups out of BACKUP_DIR.
  const configured = readSettings({ ...readEnvironment(), BACKUP_DIR: undefined }, { DATA_DIR: './data-demo' });
  const settings = lan ? onLocalNetwork(configured) : configured;
  const log = createLog(settings);
  const backend = await openBuiltInBackend(settings, log, { toServe: true });

  const password = settings.demoPassword ?? randomBytes(6).toString('hex');
  const outcome = await backend.seedDemo({ cases, password, onProgress: showProgress('Inventing cases', cases) });
  await withoutNextTiming(() => serve(settings, backend, log));

  if (outcome === 'already_seeded')
    console.log(`\nThe demo in ${settings.dataDir} is kept. Delete that folder for a new one.`);
  console.log(`
Log in as master@, assistant@, manager@, agent@ or agent2@demo.test
Password: ${password}
Apply as a customer: ${referralLink(settings.appUrl, 'SitiAminah')}`);
  announce('The demo is ready.', `${settings.appUrl}/portal`, lan);
}

export const demoCommand = new Command('demo')
  .description('like start, with an invented business in data-demo/')
  .option('--cases <count>', 'how many cases to invent', caseCount, 300)
  .addOption(lanOption())
  .action(demo);
