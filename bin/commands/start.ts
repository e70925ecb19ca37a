import { Command } from 'commander';
import { createLog, openConfiguredBackend } from '../open-backend';
import { serve } from '../server/serve';
import { readEnvironment } from '../settings/env-file';
import { onLocalNetwork } from '../settings/lan';
import { readSettings } from '../settings/settings';
import { announce, lanOption } from './announce';
import { withoutNextTiming } from './without-next-timing';

async function start({ lan, dev }: { lan?: boolean; dev?: boolean }): Promise<void> {
  const configured = readSettings(readEnvironment());
  const settings = lan ? onLocalNetwork(configured) : configured;
  const log = createLog(settings);
  const backend = await openConfiguredBackend(settings, log);
  await withoutNextTiming(() => serve(settings, backend, log, dev));

  const setupToken = await backend.newSetupToken();
  if (setupToken)
    announce(
      'Open this link to set up the portal. It works once.',
      `${settings.appUrl}/setup?token=${setupToken}`,
      lan,
    );
  else announce('The portal is ready.', `${settings.appUrl}/portal`, lan);
}

export const startCommand = new Command('start')
  .description('migrate the data and serve the portal; the first start prints a set-up link')
  .addOption(lanOption())
  .action(start);

export const devCommand = new Command('dev')
  .description('like start, with pages that reload as they are edited; needs a checkout')
  .addOption(lanOption())
  .action((options) => start({ ...options, dev: true }));
