import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    globalSetup: 'scripts/build-for-tests.mjs',
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    include: ['{bin,components,lib,scripts}/**/*.test.ts'],
    // A guard against hanging, generous enough for a busy machine. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Far from Malaysia, so that code which leans on the server's own zone fails here.
    env: { TZ: 'America/Los_Angeles' },
  },
});
