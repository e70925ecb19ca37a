import { cpus, totalmem } from 'node:os';
import { Command, Option } from 'commander';
import { measureContention } from './contention';
import { measureDocuments } from './documents';
import { measurePages } from './pages';
import { logInToPeer } from './peer';
import { measurePhone } from './phone';
import { measurePhotos } from './photos';
import { startPortal } from './portal';
import { measurePostgres } from './postgres';
import { printTable, verdict } from './report';
import { measureScale } from './scale';
import { measureThroughput } from './throughput';

const PARTS = ['pages', 'throughput', 'contention', 'documents', 'phone', 'photos', 'scale', 'postgres'] as const;
const IDLE_MB = 250;
const PEAK_MB = 500;

const options = new Command('npm run bench --')
  .description('Measures the production build on demo data, which it seeds once into .bench/.')
  .option('--peer <url>', 'a Directus 11 to measure beside it; its login comes from PEER_EMAIL and PEER_PASSWORD')
  .addOption(new Option('--only <parts...>', 'what to measure').choices(PARTS).default(PARTS))
  .option('--cases <count>', 'cases for every part', Number, 100_000)
  .option('--large <count>', 'cases to compare with in "scale"', Number, 1_000_000)
  .option('--seconds <count>', 'length of each of the three rounds under load', Number, 3)
  .parse()
  .opts<{ peer?: string; only: (typeof PARTS)[number][]; cases: number; large: number; seconds: number }>();

const peer = options.peer ? await logInToPeer(options.peer) : undefined;
const portal = await startPortal(options.cases);
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`);

try {
  const idle = portal.memoryMb().now;
  if (options.only.includes('scale')) await measureScale(portal, options.large);
  if (options.only.includes('postgres')) await measurePostgres(options.cases);
  if (options.only.includes('phone')) await measurePhone(portal);
  if (options.only.includes('photos')) await measurePhotos(portal);
  if (options.only.includes('pages')) await measurePages(portal, options.seconds);
  // These add cases, so they come last.
  if (options.only.includes('throughput')) await measureThroughput(portal, peer, options.seconds);
  if (options.only.includes('contention')) await measureContention(portal, options.seconds);
  if (options.only.includes('documents')) await measureDocuments(portal);

  const { peak } = portal.memoryMb();
  printTable(
    'Memory',
    ['', 'MB', 'Target'],
    [
      ['Idle, after the first pages', idle, verdict(idle < IDLE_MB, `under ${IDLE_MB}`)],
      ['Peak of this run', peak, verdict(peak < PEAK_MB, `under ${PEAK_MB}`)],
    ],
  );
} finally {
  await portal.stop();
}
