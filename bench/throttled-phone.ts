import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.mjs';
import type { Client } from './client';

export const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
/** Opening a window keeps Chromium busy for a moment, which is no part of a page's load. */
const WINDOW_SETTLES_MS = 1500;

interface Vitals {
  firstPaint: number;
  largestPaint: number;
  usable: number;
  layoutShift: number;
  slowestEvent: number;
}

declare global {
  var vitals: Vitals;
}

/** Runs in the page before anything else. */
function watchVitals() {
  globalThis.vitals = { firstPaint: 0, largestPaint: 0, usable: 0, layoutShift: 0, slowestEvent: 0 };
  const watch = (type: string, note: (entry: PerformanceEntry & { value?: number }) => unknown) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
      durationThreshold: 16,
    } as PerformanceObserverInit);
  watch('paint', (entry) => Object.assign(vitals, { firstPaint: entry.startTime }));
  watch('largest-contentful-paint', (entry) => Object.assign(vitals, { largestPaint: entry.startTime }));
  watch('layout-shift', (entry) => Object.assign(vitals, { layoutShift: vitals.layoutShift + (entry.value ?? 0) }));
  watch('event', (entry) => Object.assign(vitals, { slowestEvent: Math.max(vitals.slowestEvent, entry.duration) }));

  // Next adds its route announcer once the page answers to taps.
  new MutationObserver((_changes, observer) => {
    if (!document.querySelector('next-route-announcer')) return;
    vitals.usable = performance.now();
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

export async function withBrowser<Result>(work: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--no-proxy-server', '--disable-gpu'],
  });
  return work(browser).finally(() => browser.close());
}

/** A phone with an empty cache. */
export async function newPhone(browser: Browser, { url, headers }: Client): Promise<Page> {
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
  });
  const [name, value] = headers.cookie?.split(/=(.*)/) ?? [];
  if (name && value) await context.addCookies([{ name, value, url }]);
  await context.addInitScript(watchVitals);
  const page = await context.newPage();
  await sleep(WINDOW_SETTLES_MS);
  return page;
}

export async function throttle(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}
