import { Command } from 'commander';
import { formatInstant } from '@/lib/domain/business-time';
import { createLog, openBuiltInBackend } from '../open-backend';
import { readEnvironment } from '../settings/env-file';
import { readSettings } from '../settings/settings';

async function confirmClock(): Promise<void> {
  const settings = readSettings(readEnvironment());
  const backend = await openBuiltInBackend(settings, createLog(settings));
  try {
    const from = await backend.confirmClock();
    const now = formatInstant(Date.now(), settings.timeZone);
    if (from === undefined) return console.log(`The clock says ${now}, and was not in doubt.`);
    console.log(`Confirmed the leap from ${formatInstant(from, settings.timeZone)} to ${now}. What waited goes on.`);
  } finally {
    await backend.close();
  }
}

export const confirmClockCommand = new Command('confirm-clock')
  .description(
    'say that the date is right after it leapt, so that erasing, deleting and reminders go on; check it first',
  )
  .action(confirmClock);
