import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

// Apart from `npm test`, because each install fetches every dependency and may have to compile SQLite.
export default defineConfig(usual, {
  testDir: '.',
  testMatch: '*.check.ts',
  outputDir: '../../test-results/package',
  workers: 1,
  timeout: 30 * 60_000,
});
