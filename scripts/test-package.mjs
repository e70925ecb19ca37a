import { installChromiumIfNeeded } from './chromium.mjs';
import { installIfNeeded } from './install.mjs';
import { run } from './run.mjs';

installIfNeeded();
installChromiumIfNeeded();

run(`npx playwright test --config e2e/package ${process.argv.slice(2).join(' ')}`);
