import { expect } from '@playwright/test';

export const sheet = (page, name) => page.getByRole('dialog', { name, exact: true });

export const field = (within, label) => within.getByLabel(label, { exact: true });

export const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

/** The message stands at the field, where a screen reader finds it too. */
export async function expectRefused(control, message) {
  await expect(control).toHaveAttribute('aria-invalid', 'true');
  await expect(control).toHaveAccessibleDescription(new RegExp(`(^| )${message}$`));
}

/** The requests that the page makes to one path from now on. */
export function watchCalls(page, method, path) {
  const calls = [];
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (request.method() !== method || url.pathname !== `/api${path}`) return;
    calls.push(method === 'GET' ? Object.fromEntries(url.searchParams) : request.postDataJSON());
  });
  return calls;
}

/** Answers one path with a refusal until the returned function is called. */
export async function refuse(page, path, status, body) {
  const matches = (url) => url.pathname === `/api${path}`;
  await page.route(matches, (route) => route.fulfill({ status, json: body }));
  return () => page.unroute(matches);
}

/** A pause of 1 ms less asks nothing, and a pause of `ms` asks. Install the page's clock before the visit. */
export async function expectDebounce(page, box, { ms, path, parameter, text }) {
  const calls = watchCalls(page, 'GET', path);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 20_000));
  await box.fill(text.slice(0, 2));
  await page.clock.runFor(ms - 1);
  await box.fill(text);
  await page.clock.runFor(ms);
  // The list may still be loading its own pages.
  await expect.poll(() => calls.flatMap((query) => query[parameter] ?? [])).toEqual([text]);
  await page.clock.resume();
}

/** Scrolls until a list has no further page. */
export async function scrollToEnd(page) {
  await expect(async () => {
    await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
    await expect(page.getByRole('button', { name: 'Refresh' })).toBeVisible({ timeout: 200 });
    await expect(page.getByRole('button', { name: 'Load more' })).toBeHidden({ timeout: 200 });
  }).toPass({ intervals: [0] });
}

export async function pullDown(page, target) {
  const { x, y } = await target.boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 40, y: y + 20 }] });
  for (const down of [60, 120, 180, 240]) {
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + 40, y: y + down }] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Counted by the page, so that no tap escapes the count. */
export async function countTaps(page) {
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++, true);
  });
  return () => page.evaluate(() => window.taps);
}
