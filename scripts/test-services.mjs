import { installChromiumIfNeeded } from './chromium.mjs';
import { installIfNeeded } from './install.mjs';
import { run } from './run.mjs';
import { installServiceProgramsIfNeeded } from './service-programs.mjs';

installIfNeeded();
installChromiumIfNeeded();
installServiceProgramsIfNeeded();

run('node scripts/with-services.mjs npx vitest run lib/backend');
run('node scripts/build.mjs');
run('node scripts/with-services.mjs npx playwright test --config e2e/services');
