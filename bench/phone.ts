import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Locator } from '@playwright/test';
import { findChromium } from '../scripts/chromium.mjs';
import type { Client } from './client';
import { serveEmptyPage } from './empty-page';
import type { Portal } from './portal';
import { medianOfRounds, printTable, type Row, times, verdict } from './report';
import { newPhone, throttle } from './throttled-phone';

const ROWS = 1000;
const TAP_MS = 200;
// Long enough for late paints and shifts to be reported.
const SETTLE_MS = 1000;

function coldLoad(browser: Browser, client: Client, path: string) {
  return medianOfRounds(async () => {
    const page = await newPhone(browser, client);
    await throttle(page);
    await page.goto(path);
    await sleep(SETTLE_MS);
    await page.waitForFunction(() => vitals.usable > 0);
    const figures = await page.evaluate(() => {
      const [load] = performance.getEntriesByType('navigation');
      const scripts = performance.getEntriesByType('resource').filter((entry) => entry.name.endsWith('.js'));
      const bytes = (scripts as PerformanceResourceTiming[]).reduce((sum, entry) => sum + entry.transferSize, 0);
      return { ...vitals, load: load?.duration ?? 0, scriptKb: bytes / 1000 };
    });
    await page.context().close();
    return figures;
  });
}

async function measureLoads(browser: Browser, { url, master }: Portal): Promise<void> {
  const emptyApp = await serveEmptyPage();
  const empty = await coldLoad(browser, { url: emptyApp.url, headers: {} }, '/').finally(emptyApp.stop);
  const table: Row[] = [
    [
      'Empty Next page',
      `${Math.round(empty.firstPaint)} (first paint)`,
      `${Math.round(empty.load)} (load)`,
      '0',
      empty.scriptKb,
      '',
    ],
  ];

  for (const [name, client, path, budgetKb] of [
    ['Form', { url, headers: {} }, '/new-application/?ref=SitiAminah', 150],
    ['Case list', master, '/portal/application', 175],
  ] as const) {
    const { largestPaint, usable, layoutShift, scriptKb } = await coldLoad(browser, client, path);
    const [paintRatio, usableRatio] = [largestPaint / empty.firstPaint, usable / empty.load];
    const met = paintRatio <= 2 && usableRatio <= 1.5 && layoutShift < 0.02 && scriptKb <= budgetKb;
    table.push([
      name,
      `${Math.round(largestPaint)} (${times(paintRatio)})`,
      `${Math.round(usable)} (${times(usableRatio)})`,
      layoutShift.toFixed(3),
      scriptKb,
      verdict(met, `2×, 1.5×, 0.02, ${budgetKb}`),
    ]);
  }
  printTable(
    'A cold load on the throttled phone',
    ['', 'Largest paint, ms', 'Usable, ms', 'Layout shift', 'Script, kB', 'Targets'],
    table,
  );
}

async function measureTaps(browser: Browser, { master }: Portal): Promise<void> {
  // Plain selectors, and taps by position: finding by role in so long a page would itself keep the phone busy.
  const figures = await medianOfRounds(async () => {
    const page = await newPhone(browser, master);
    const rows = page.locator('[aria-label=Cases] a');
    await page.goto('/portal/application');
    while ((await rows.count()) < ROWS) await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
    await page.evaluate(() => window.scrollTo(0, 0));
    await throttle(page);

    async function tap(target: Locator): Promise<number> {
      const box = await target.boundingBox();
      if (!box) throw new Error(`${target} is not on screen`);
      await sleep(SETTLE_MS);
      await page.evaluate(() => Object.assign(vitals, { slowestEvent: 0 }));
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await sleep(SETTLE_MS);
      return page.evaluate(() => vitals.slowestEvent);
    }

    const close = page.locator('[role=dialog] [aria-label=Close]');
    const taps = {
      'Open the status filter': await tap(page.locator('[aria-label=Filters] button').first()),
      'Close it': await tap(close),
      'Open More': await tap(page.locator('nav button')),
      'Close More': await tap(close),
      'Open a case': await tap(rows.first()),
    };
    await page.context().close();
    return taps;
  });
  const table = Object.entries(figures).map(([name, ms]) => [name, ms, verdict(ms <= TAP_MS, String(TAP_MS))]);
  printTable(
    `From a tap to the next paint on that phone, with ${ROWS.toLocaleString('en')} rows loaded`,
    ['', 'ms', 'Target'],
    table,
  );
}

export async function measurePhone(portal: Portal): Promise<void> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--no-proxy-server', '--disable-gpu'],
  });
  try {
    await measureLoads(browser, portal);
    await measureTaps(browser, portal);
  } finally {
    await browser.close();
  }
}
