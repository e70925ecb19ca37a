import { installChromiumIfNeeded } from '../scripts/chromium.mjs';
import { installIfNeeded } from '../scripts/install.mjs';
import { runBundled } from './run-bundled.mjs';

installIfNeeded();
installChromiumIfNeeded();
await runBundled('bench/bench.ts');
