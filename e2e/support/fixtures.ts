import { test as base, expect } from '@playwright/test';
import { DEMO_PASSWORD, startPortal } from './server';

/** Runs in the page. React ends an `Activity` with a comment, and marks each element that it has taken over. */
function areActivitiesAlive() {
  const comments = document.createNodeIterator(document.body, NodeFilter.SHOW_COMMENT);
  for (let comment = comments.nextNode(); comment; comment = comments.nextNode()) {
    const lastOfActivity = comment.data === '/&' && comment.previousElementSibling;
    if (lastOfActivity && !Object.keys(lastOfActivity).some((key) => key.startsWith('__reactFiber'))) return false;
  }
  return true;
}

/** Next adds its route announcer once the page has come to life. A list's rows follow after that. */
export async function hydrated(page) {
  await page.locator('next-route-announcer').waitFor({ state: 'attached' });
  await page.waitForFunction(areActivitiesAlive, undefined, { polling: 50 });
}

/** A closing sheet takes back its step in the history, which cancels a load that has just begun. */
async function load(page, start) {
  const response = await start().catch((error) => {
    if (!error.message.includes('net::ERR_ABORTED')) throw error;
    return start();
  });
  await hydrated(page);
  return response;
}

export const visit = (page, url) => load(page, () => page.goto(url));

export const reload = (page) => load(page, () => page.reload());

/** `who` is a demo login (master, assistant, manager, agent, agent2) or an email. Takes a page's `request` too. */
export async function logIn(request, who, password = DEMO_PASSWORD) {
  const email = who.includes('@') ? who : `${who}@demo.test`;
  const response = await request.post('/api/login', { data: { email, password } });
  expect(response.status(), await response.text()).toBe(200);
}

/** All but the one that names the style sheet, which is the same for everyone. */
export const personalCookies = async (context) =>
  (await context.cookies()).filter(({ name, value }) => !/^kept_styles=\w+\.css$/.test(`${name}=${value}`));

export const toast = (page) => page.getByRole('status').filter({ has: page.locator('p') });

export const test = base.extend({
  /** A demo that the tests of one worker share. A test changes only what it has made itself. */
  demo: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const portal = await startPortal(['demo', '--cases', '150'], { RATE_LIMITS: 'off' });
      await use(portal);
      await portal.remove();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ demo }, use) => use(demo.url),

  /** Starts a portal of the test's own: `await ownPortal(['start'], settings)`. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  ownPortal: async ({}, use) => {
    const started = [];
    await use(async (args, settings) => {
      started.push(await startPortal(args, settings));
      return started.at(-1);
    });
    await Promise.all(started.map((portal) => portal.remove()));
  },

  /** `const master = await apiAs('master')` calls the demo's API beside the page, with its own cookies. */
  apiAs: async ({ playwright, baseURL }, use) => {
    const opened = [];
    await use(async (who, password) => {
      const request = await playwright.request.newContext({ baseURL });
      opened.push(request);
      if (who) await logIn(request, who, password);
      return request;
    });
    await Promise.all(opened.map((request) => request.dispose()));
  },

  /** A test that brings one about checks it and takes it out. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  browserErrors: ({}, use) => use([]),

  // Any uncaught error, hydration mismatch or blocked script fails the test. Refused calls are expected.
  context: async ({ context, browserErrors: errors }, use) => {
    context.on('weberror', (error) => errors.push(error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        errors.push(message.text());
    });
    await use(context);
    expect(errors).toEqual([]);
  },
});

export { expect };
