import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { limits } from '@/lib/domain/limits';
import { statusGroupKeys } from '@/lib/domain/status-groups';
import { applicationMaker, photo, upload } from './applications';
import { type Client, inTurn, readData } from './client';
import { handOverJob } from './hand-over';
import { runLoad } from './load';
import { type Portal, workFolder } from './portal';
import { medianOfRounds, percentile, printTable, type Row, times, verdict } from './report';

const TARGET = 3;
const UPLOADS = 20;
const PACK_PHOTOS = 12;

/** In a process of its own, so that moving its bytes does not delay the clock that times the list. */
async function curl({ url, headers }: Client, path: string, ...more: string[]): Promise<void> {
  const args = [
    '--fail',
    '--no-progress-meter',
    '--noproxy',
    '*',
    '--output',
    '/dev/null',
    '--cookie',
    headers.cookie ?? '',
  ];
  const [status] = await once(spawn('curl', [...args, ...more, url + path], { stdio: 'inherit' }), 'exit');
  if (status !== 0) throw new Error(`${path} failed`);
}

async function caseWithPhotos(master: Client): Promise<number> {
  const content = await photo(2000, 1500, 45);
  const urls: string[] = [];
  while (urls.length < PACK_PHOTOS) urls.push(await upload(master, content));
  return (await readData<{ id: number }>(master, '/api/loans', (await applicationMaker(master))(1, urls))).id;
}

async function fullSizePhoto(): Promise<string> {
  const file = join(workFolder, 'photo.jpg');
  await writeFile(file, Buffer.concat([await photo(4000, 3000, 88)], limits.fileBytes));
  return file;
}

export async function measureContention({ master, memoryMb }: Portal, seconds: number): Promise<void> {
  const [packCase, bigFile] = [await caseWithPhotos(master), await fullSizePhoto()];
  const handOver = await handOverJob(master);
  const jobs: Record<string, () => Promise<unknown>> = {
    'An export of every customer': () => curl(master, '/api/loans/toExcel'),
    [`A bank pack of ${PACK_PHOTOS} photos`]: () => curl(master, `/api/loans/${packCase}/bank-pack`),
    // A short answer, many times a second: starting a process for each would itself delay that clock.
    'The reports': () => readData(master, '/api/reports'),
    [`${UPLOADS} uploads of 10 MB at once`]: () =>
      Promise.all(
        Array.from({ length: UPLOADS }, () => curl(master, '/api/loans/upload-document', '--form', `file=@${bigFile}`)),
      ),
    [`A hand-over of ${handOver.cases.toLocaleString('en')} cases`]: handOver.job,
  };

  async function listP99(length: { seconds: number; until?: Promise<unknown> }) {
    const list = (turn: number) => `/api/loans?status_group=${inTurn(statusGroupKeys, turn)}`;
    return percentile((await runLoad(master, list, { connections: 2, ...length })).latencies, 0.99);
  }

  /** A short job is repeated, so that a p99 has enough requests behind it. */
  async function keepBusy(job: () => Promise<unknown>): Promise<number> {
    const started = performance.now();
    let runs = 0;
    for (; performance.now() - started < seconds * 1000; runs++) await job();
    return (performance.now() - started) / 1000 / runs;
  }

  const table: Row[] = [];
  for (const [name, job] of Object.entries(jobs)) {
    const { quiet, busy, took } = await medianOfRounds(async () => {
      const quiet = await listP99({ seconds });
      const until = keepBusy(job);
      return { quiet, busy: await listP99({ seconds: 600, until }), took: await until };
    });
    table.push([
      name,
      took,
      quiet,
      busy,
      times(busy / quiet),
      verdict(busy / quiet <= TARGET, times(TARGET)),
      memoryMb().peak,
    ]);
  }
  printTable(
    "The list's p99 during other work",
    ['', 'Takes, s', 'Quiet, ms', 'During, ms', 'Ratio', 'Target', 'Peak so far, MB'],
    table,
  );
}
