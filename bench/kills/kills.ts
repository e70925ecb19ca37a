import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { root } from '../../scripts/run.mjs';
import { logInToDemo } from '../client';
import { DEMO_PASSWORD, workFolder } from '../portal';
import { serve } from '../process';
import { printTable } from '../report';
import { findLosses, readTotals } from './find-losses';
import { findSqliteDamage } from './sqlite-damage';
import { writeUnderKills } from './write-under-kills';

const PASSED_THROUGH = /^(ENCRYPTION_KEY|DATABASE_URL|S3_\w+)$/;

function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 up.');
}

const plan = new Command('npm run test:kills --')
  .description(
    'Kills the production build again and again under writes, and checks that nothing acknowledged is lost. ' +
      'ENCRYPTION_KEY, DATABASE_URL and S3_* are passed on. The database must be empty or hold a demo.',
  )
  .option('--kills <count>', 'how often to send SIGKILL', wholeNumber, 100)
  .option('--seed <number>', 'decides the moments of the kills', wholeNumber, 1)
  .parse()
  .opts<{ kills: number; seed: number }>();

const passedOn = Object.entries(process.env).flatMap(([name, value]) =>
  value && PASSED_THROUGH.test(name) ? [[name, value] as const] : [],
);
const dataDir = await mkdtemp(join(workFolder, 'kills-'));
const settings = {
  ...Object.fromEntries(passedOn),
  DATA_DIR: dataDir,
  SESSION_SECRET: randomBytes(32).toString('hex'),
  DEMO_PASSWORD,
  RATE_LIMITS: 'off',
};
console.log(`Data in ${dataDir}. Passed on: ${passedOn.map(([name]) => name).join(', ') || 'nothing'}`);

const cli = join(root, 'dist/cli.js');
// The demo brings a team to log in as, and refuses the database of a real business.
let server = await serve([cli, 'demo', '--cases', '1'], workFolder, settings);
const { url } = server;
const portal = {
  kill: () => server.stop('SIGKILL'),
  async start() {
    server = await serve([cli, 'start'], workFolder, settings, Number(new URL(url).port));
  },
};

const master = await logInToDemo(url, 'master', DEMO_PASSWORD);
const before = await readTotals(master);
const onRestart = (kills: number) => console.log(`Up again after kill ${kills} of ${plan.kills}`);
const { cases, kills, acknowledged, cutOff } = await writeUnderKills(portal, master, { ...plan, onRestart });
const losses = await findLosses(master, cases, before);
await server.stop();
// PostgreSQL is not killed, and keeps its own integrity.
const damage = process.env.DATABASE_URL ? undefined : findSqliteDamage(dataDir);

printTable(
  `Kills under writes, seed ${plan.seed}`,
  ['Kills', 'Cases', 'Writes acknowledged', 'Cut off and repeated', 'Losses', "Faults in SQLite's file"],
  [[kills, cases.length, acknowledged, cutOff, losses.length, damage?.length ?? 'not used']],
);
const faults = [...losses, ...(damage ?? [])];
if (faults.length > 0) {
  console.error(`\n${faults.join('\n')}\n\nThe data is kept in ${dataDir}`);
  process.exitCode = 1;
} else {
  await rm(dataDir, { recursive: true });
}
