import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

// Apart from `npm test`, because these need Linux, PostgreSQL and S3.
export default defineConfig(usual, {
  testDir: '.',
  testMatch: '*.check.ts',
  outputDir: '../../test-results/services',
  workers: 2,
  timeout: 10 * 60_000,
});
