import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Locator } from '@playwright/test';
import type { Client } from './client';
import { serveEmptyPage } from './empty-page';
import type { Portal } from './portal';
import { medianOfRounds, mediansOf, printTable, type Row, times, verdict } from './report';
import { newPhone, throttle, withBrowser } from './throttled-phone';

const ROWS = 1000;
const TAP_MS = 200;
// Long enough for late paints and shifts to be reported.
const SETTLE_MS = 1000;

/** More than elsewhere, since a load is short and varies much. */
const LOAD_ROUNDS = 7;

async function coldLoad(browser: Browser, client: Client, path: string) {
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
}

/** The three take turns, so that none has the machine's better moments. */
async function loadInTurns(browser: Browser, emptyUrl: string, { url, master }: Portal) {
  const rounds = [];
  while (rounds.length < LOAD_ROUNDS) {
    rounds.push({
      empty: await coldLoad(browser, { url: emptyUrl, headers: {} }, '/'),
      form: await coldLoad(browser, { url, headers: {} }, '/new-application/?ref=SitiAminah'),
      list: await coldLoad(browser, master, '/portal/application'),
    });
  }
  return rounds;
}

async function measureLoads(browser: Browser, portal: Portal): Promise<void> {
  const emptyApp = await serveEmptyPage();
  const rounds = await loadInTurns(browser, emptyApp.url, portal).finally(emptyApp.stop);
  const empty = mediansOf(rounds.map((round) => round.empty));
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

  for (const [name, page, budgetKb] of [
    ['Form', 'form', 150],
    ['Case list', 'list', 165],
  ] as const) {
    const { largestPaint, usable, layoutShift, scriptKb } = mediansOf(rounds.map((round) => round[page]));
    const [paintRatio, usableRatio] = [largestPaint / empty.firstPaint, usable / empty.load];
    const met = paintRatio <= 2 && usableRatio <= 1.4 && layoutShift < 0.02 && scriptKb <= budgetKb;
    table.push([
      name,
      `${Math.round(largestPaint)} (${times(paintRatio)})`,
      `${Math.round(usable)} (${times(usableRatio)})`,
      layoutShift.toFixed(3),
      scriptKb,
      verdict(met, `2×, 1.4×, 0.02, ${budgetKb}`),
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

export const measurePhone = (portal: Portal) =>
  withBrowser(async (browser) => {
    await measureLoads(browser, portal);
    await measureTaps(browser, portal);
  });
