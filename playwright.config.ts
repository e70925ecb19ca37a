import { defineConfig } from '@playwright/test';
import { headlessShell } from './e2e/support/browsers';

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: true,
  // One more than the cores of a small machine, since a test often waits for a frame or a timer.
  workers: 3,
  reporter: 'list',
  // Guards against hanging, generous enough for a busy machine. No test asserts on time.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    // Not the business's zone, so that code which leans on the phone's own fails here.
    timezoneId: 'Europe/London',
    reducedMotion: 'reduce',
    // A service worker would hide requests from `page.route`. Its own tests allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    ...headlessShell,
  },
});
