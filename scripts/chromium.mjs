import { canInstallDebianPackages, installDebianPackage } from './debian.mjs';
import { onPath } from './on-path.mjs';
import { run } from './run.mjs';

/** Undefined leaves it to Playwright, which then uses its own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
}

export function installChromiumIfNeeded() {
  if (findChromium()) return;
  if (canInstallDebianPackages()) installDebianPackage('chromium');
  else run('npx playwright install chromium');
}
