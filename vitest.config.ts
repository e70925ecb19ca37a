import { defineConfig } from 'vitest/config';

// Loading the backend takes longer than most of its test files do, so these share their process and its modules.
// Such a test puts back whatever it replaces, and never calls `vi.mock`.
const SHARING_MODULES = ['{bin,lib/backend,lib/contract,lib/domain}/**/*.test.ts'];

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // The tests make much short-lived garbage, and V8's usual 16 MB for it is collected too often.
    execArgv: ['--max-semi-space-size=64'],
    // A guard against hanging, generous enough for a busy machine. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Far from Malaysia, so that code which leans on the server's own zone fails here.
    env: { TZ: 'America/Los_Angeles' },
    globalSetup: 'scripts/build-for-tests.mjs',
    projects: [
      { extends: true, test: { name: 'shared', include: SHARING_MODULES, isolate: false } },
      {
        extends: true,
        test: { name: 'isolated', include: ['{components,lib,scripts}/**/*.test.ts'], exclude: SHARING_MODULES },
      },
    ],
  },
});
