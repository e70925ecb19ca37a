import { canInstallDebianPackages, hasDebianPackage, installDebianPackage } from './debian.mjs';
import { onPath } from './on-path.mjs';
import { run } from './run.mjs';

const HEADLESS_SHELL = 'chromium-headless-shell';

/** Undefined leaves it to Playwright, which then uses its own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
}

export function findHeadlessShell() {
  return process.env.CHROMIUM_PATH ? undefined : onPath(HEADLESS_SHELL);
}

export function installChromiumIfNeeded() {
  if (findChromium()) return;
  if (canInstallDebianPackages()) installDebianPackage('chromium');
  else run('npx playwright install chromium');
}

/** The tests pass without it too, but take half as long again. Playwright's own download includes it. */
export function installHeadlessShellIfPossible() {
  if (process.env.CHROMIUM_PATH || onPath(HEADLESS_SHELL) || !canInstallDebianPackages()) return;
  if (hasDebianPackage(HEADLESS_SHELL)) installDebianPackage(HEADLESS_SHELL);
}
