import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import type { Business } from '@/lib/contract/endpoints/firm/business';
import { perField, sections } from '@/lib/domain/application/fields';
import { fieldEntry } from '@/lib/domain/application/format';
import { applicationMaker, REFERRAL } from './applications';
import { readData } from './client';
import { type Portal, workFolder } from './portal';
import { medianOfRounds, printTable, times, verdict } from './report';
import { NETWORK, newPhone, throttle, withBrowser } from './throttled-phone';

const PHOTOS = 6;
const MOST = 1.2;

/** A page of print under a sensor's noise, at 12 megapixels. The browser reads it from the disk, as a phone does. */
async function savePhoto(index: number): Promise<string> {
  const lines = Array.from(
    { length: 30 },
    (_, line) =>
      `<text x="500" y="${380 + line * 78}">0${index + 1}/11/2026 TRANSFER 5140 ${line * 7919} SALARY</text>`,
  );
  const print = `<svg width="4000" height="3000" font-size="60">
    <rect x="400" y="250" width="3200" height="2500" fill="white" opacity="0.5"/>${lines.join('')}</svg>`;
  const noise = { type: 'gaussian', mean: 140, sigma: 14 } as const;
  const photo = sharp({ create: { width: 4000, height: 3000, channels: 3, background: 'grey', noise } });
  const path = join(workFolder, `IMG_${index}.jpg`);
  await writeFile(
    path,
    await photo
      .composite([{ input: Buffer.from(print) }])
      .jpeg({ quality: 92 })
      .toBuffer(),
  );
  return path;
}

/** By a draft that has every answer before them. */
async function openAtDocuments(browser: Browser, { url, master }: Portal) {
  const page = await newPhone(browser, { url, headers: {} });
  const form = `/new-application/?ref=${REFERRAL}`;
  await page.goto(form);
  const application = (await applicationMaker(master))(0, []);
  const draft = {
    referral: REFERRAL,
    consent: true,
    notice_version: (await readData<Business>(master, '/api/business')).privacy_notice.version,
    entries: perField((name) => fieldEntry(name, application[name])),
    step: 'personal',
    language: 'en',
    revision: 1,
  };
  await page.request.put('/api/draft', { data: draft, failOnStatusCode: true });
  await page.goto(form, { waitUntil: 'networkidle' });
  for (const _section of sections) await page.getByRole('button', { name: 'Next', exact: true }).click();
  return page;
}

async function sendPhotos(browser: Browser, portal: Portal, paths: string[]) {
  const page = await openAtDocuments(browser, portal);
  await throttle(page);

  const answers: Promise<StoredFile>[] = [];
  const lastAnswer = page.waitForResponse(
    (answer) => answer.url().includes('/upload-document') && answers.push(answer.json()) === paths.length,
    { timeout: 180_000 },
  );
  const started = performance.now();
  await page.locator('input[name=bank_statement]').setInputFiles(paths);
  await lastAnswer;
  const seconds = (performance.now() - started) / 1000;
  const bytes = (await Promise.all(answers)).reduce((sum, { size }) => sum + Number(size), 0);
  await page.context().close();
  return { seconds, bytes, ratio: seconds / (bytes / NETWORK.uploadThroughput) };
}

export async function measurePhotos(portal: Portal): Promise<void> {
  const paths: string[] = [];
  while (paths.length < PHOTOS) paths.push(await savePhoto(paths.length));
  const { seconds, bytes, ratio } = await withBrowser((browser) =>
    medianOfRounds(() => sendPhotos(browser, portal, paths)),
  );
  printTable(
    'Six photos of 12 megapixels on that phone, from choosing to stored',
    ['Shrunk to, kB', 'The line needs, s', 'Takes, s', 'Ratio', 'Target'],
    [[bytes / 1000, bytes / NETWORK.uploadThroughput, seconds, times(ratio), verdict(ratio <= MOST, times(MOST))]],
  );
}
