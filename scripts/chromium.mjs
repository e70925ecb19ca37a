import { onPath } from './on-path.mjs';
import { run } from './run.mjs';

/** Undefined leaves it to Playwright, which then uses its own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
}

export function installChromiumIfNeeded() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get update -qq && apt-get install -y -qq chromium', { DEBIAN_FRONTEND: 'noninteractive' });
  } else {
    run('npx playwright install chromium');
  }
}
