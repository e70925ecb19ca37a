import { installIfNeeded } from './install.mjs';
import { run } from './run.mjs';
import { installWebKitIfNeeded } from './webkit.mjs';

installIfNeeded();
installWebKitIfNeeded();

run('node scripts/build.mjs');
run('xvfb-run --auto-servernum npx playwright test --config e2e/webkit');
