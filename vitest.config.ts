import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    globalSetup: 'scripts/build-for-tests.mjs',
    include: ['{bin,components,lib,scripts}/**/*.test.ts'],
    // A guard against hanging, generous enough for a busy machine. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Far from Malaysia, so that code which leans on the server's own zone fails here.
    env: { TZ: 'America/Los_Angeles' },
  },
});
