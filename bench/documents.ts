import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import PdfDocument from 'pdfkit';
import sharp from 'sharp';
import { applicationMaker, photo, upload } from './applications';
import { type Client, readData, send } from './client';
import type { Portal } from './portal';
import { median, printTable, type Row, verdict } from './report';

const FIRST_VIEW_MS = 500;
const LATER_VIEW_MS = 20;
const STATEMENTS = 9;
const LATER_VIEWS = 200;
const SCANS_IN_PACK = 6;
const UNTIL_THREADS_END_MS = 25_000;

function statement(): Promise<Buffer> {
  const document = new PdfDocument({ size: 'A4' }).fontSize(9);
  for (let line = 1; line <= 3 * 60; line++) {
    document.text(
      `${(line % 28) + 1}/11/2026   TRANSFER FR A/C 5140 1234 ${line}   SALARY NOVEMBER   RM ${line * 37}.50`,
    );
  }
  document.end();
  return buffer(document);
}

/** Just under 10 MB, so that six come to 59 MB. */
async function scan(): Promise<Buffer> {
  const document = new PdfDocument({ autoFirstPage: false });
  const jpeg = await photo(1240, 1754, 70);
  const pageBytes = Math.floor((9.8 * 2 ** 20) / 10);
  for (let page = 0; page < 10; page++) {
    const padded = Buffer.concat([jpeg, Buffer.alloc(pageBytes, page)], pageBytes);
    document.addPage({ size: 'A4' }).image(padded, 0, 0, { width: 595 });
  }
  document.end();
  return buffer(document);
}

const png = (width: number, height: number, progressive: boolean) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' }, limitInputPixels: false })
    .png({ progressive })
    .toBuffer();

const view = async (client: Client, url: string, size = 'screen') =>
  (await send(client, `${url}?size=${size}`)).arrayBuffer();

const atOnce = (count: number, job: () => Promise<unknown>) => Promise.all(Array.from({ length: count }, job));

async function measureViews({ master, processorMs }: Portal): Promise<void> {
  async function cost(url: string, views: number) {
    const before = processorMs();
    for (let done = 0; done < views; done++) await view(master, url);
    return (processorMs() - before) / views;
  }
  const content = await statement();
  const urls: string[] = [];
  while (urls.length <= STATEMENTS) urls.push(await upload(master, content));
  await readData(master, '/api/loans', (await applicationMaker(master))(2, urls));

  await sleep(UNTIL_THREADS_END_MS);
  const firsts: number[] = [];
  for (const url of urls) firsts.push(await cost(url, 1));
  const row = (name: string, ms: number, most: number) => [name, ms, verdict(ms < most, `under ${most}`)];
  printTable(
    'A page of text in the viewer',
    ['', 'Processor, ms', 'Target'],
    [
      row('First view, on an idle server that has to start a thread', firsts[0] ?? Number.NaN, FIRST_VIEW_MS),
      row('First view', median(firsts.slice(1)), FIRST_VIEW_MS),
      row('Later views', await cost(urls[0] ?? '', LATER_VIEWS), LATER_VIEW_MS),
    ],
  );
}

async function measureMemory({ url, master, memoryMb }: Portal): Promise<void> {
  const visitor = { url, headers: {} };
  const [interlaced, plain, scanned] = [
    await png(12_000, 10_000, true),
    await png(12_000, 10_000, false),
    await scan(),
  ];
  const scans: string[] = [];
  while (scans.length < SCANS_IN_PACK) scans.push(await upload(master, scanned));
  const application = await applicationMaker(master);
  const { id } = await readData<{ id: number }>(master, '/api/loans', application(3, scans));

  async function uploadAndView(content: Buffer, size: string) {
    const uploaded = await upload(master, content);
    await readData(master, '/api/loans', application(4, [uploaded]));
    await view(master, uploaded, size);
  }

  const heavy = {
    'Two interlaced PNGs of 120 megapixels, without a login': () => atOnce(2, () => upload(visitor, interlaced)),
    'Two plain PNGs of 120 megapixels, and their previews': () => atOnce(2, () => uploadAndView(plain, 'screen')),
    'Three packs of 59 MB': () =>
      atOnce(3, async () => (await send(master, `/api/loans/${id}/bank-pack`)).arrayBuffer()),
    'Six scans uploaded and zoomed into': () => atOnce(6, () => uploadAndView(scanned, 'zoom')),
  };
  const jobs = { ...heavy, 'All of these at once': () => Promise.all(Object.values(heavy).map((job) => job())) };

  const table: Row[] = [];
  for (const [name, job] of Object.entries(jobs)) {
    const started = performance.now();
    await job();
    table.push([name, (performance.now() - started) / 1000, memoryMb().peak]);
  }
  printTable('Memory under heavy documents', ['', 'Takes, s', 'Peak so far, MB'], table);
}

export async function measureDocuments(portal: Portal): Promise<void> {
  await measureViews(portal);
  await measureMemory(portal);
}
