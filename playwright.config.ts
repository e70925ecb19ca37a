import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: true,
  workers: 2,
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
    launchOptions: {
      executablePath: findChromium(),
      // portal.test is this machine under a name that browsers do not trust, as on a local network.
      args: ['--host-resolver-rules=MAP portal.test 127.0.0.1', '--no-proxy-server', '--disable-gpu'],
    },
  },
});
