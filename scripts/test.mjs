import { installChromiumIfNeeded } from './chromium.mjs';
import { installIfNeeded } from './install.mjs';
import { installPopplerIfNeeded } from './poppler.mjs';
import { run } from './run.mjs';

installIfNeeded();
installChromiumIfNeeded();
installPopplerIfNeeded();

run('npx biome check --error-on-warnings');
run('node scripts/build.mjs');
// After the build, which generates the types of the routes.
run('npx tsc');
run('npx vitest run');
run('npx playwright test');
