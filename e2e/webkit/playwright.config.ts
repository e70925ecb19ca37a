import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

// Apart from `npm test`, because these need Linux. Playwright only runs them: WebKitGTK is driven by WebDriver.
export default defineConfig(usual, {
  testDir: '.',
  testMatch: '*.check.ts',
  outputDir: '../../test-results/webkit',
  workers: 1,
});
