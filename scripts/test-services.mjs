import { installIfNeeded } from './install.mjs';
import { run } from './run.mjs';

installIfNeeded();

run('node scripts/with-services.mjs npx vitest run lib/backend');
