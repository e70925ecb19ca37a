import { installChromiumIfNeeded, installHeadlessShellIfPossible } from './chromium.mjs';
import { installIfNeeded } from './install.mjs';
import { installPopplerIfNeeded } from './poppler.mjs';
import { run } from './run.mjs';
import { runTogether } from './run-together.mjs';

installIfNeeded();
installChromiumIfNeeded();
installHeadlessShellIfPossible();
installPopplerIfNeeded();

run('npx biome check --error-on-warnings');
// First and alone, or the two below would both build it. The import needs the packages.
await (await import('./build-steps.mjs')).buildServer();
// The build leaves a core idle much of the time. It generates the types of the routes.
await runTogether('node scripts/build.mjs && npx tsc', 'npx vitest run');
run('npx playwright test');
