import { installIfNeeded } from '../../scripts/install.mjs';
import { runBundled } from '../run-bundled.mjs';

installIfNeeded();
await runBundled('bench/kills/kills.ts');
