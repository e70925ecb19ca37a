import { Command } from 'commander';
import { readEnvironment } from '../settings/env-file';
import { readSettings } from '../settings/settings';

export const doctorCommand = new Command('doctor').description('check the settings').action(() => {
  readSettings(readEnvironment());
  console.log('The settings are valid.');
});
