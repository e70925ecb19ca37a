import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** With the bottom bar in the flow: a row that happens to be half scrolled under it is no small target. */
async function axeViolations(page) {
  // Loading axe takes longer than running it, so a document gets it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const style = await page.addStyleTag({ content: '.sticky { position: relative !important; bottom: 0 !important }' });
  const violations = await page.evaluate(async (options) => (await window.axe.run(document, options)).violations, {
    resultTypes: ['violations'],
    runOnly: WCAG,
  });
  await style.evaluate((element) => element.remove());
  return violations;
}

async function keepScreenshot(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), scale: 'css' });
}

/**
 * What is on screen passes axe in light and dark, and fits 320 px and doubled text.
 * With SCREENSHOTS set to a folder, each of those is also saved there to look at.
 */
export async function expectGoodLooks(page, name) {
  const viewport = page.viewportSize();
  for (const [colorScheme, width] of [
    ['dark', 320],
    ['light', 390],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ ...viewport, width });
    await keepScreenshot(page, `${name}-${width}-${colorScheme}`);
    const violations = await axeViolations(page);
    const found = violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.html} ${node.failureSummary}`).join('\n')}`,
    );
    expect(found, `${name}, ${colorScheme}`).toEqual([]);
    expect(await overflow(page), `${name} at ${width} px`).toBe(0);
  }

  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await keepScreenshot(page, `${name}-large-text`);
  expect(await overflow(page), `${name} at 200% text`).toBe(0);
  await page.evaluate(() => document.documentElement.style.removeProperty('font-size'));
  await page.setViewportSize(viewport);
}

/** Bytes of script that came over the network for the page so far. */
export function scriptBytes(page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter((entry) => new URL(entry.name).pathname.endsWith('.js'))
      .reduce((sum, entry) => sum + entry.transferSize, 0),
  );
}
