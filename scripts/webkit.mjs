import { canInstallDebianPackages, installDebianPackage } from './debian.mjs';
import { onPath } from './on-path.mjs';

const PACKAGES = '--no-install-recommends webkit2gtk-driver xvfb xauth';

export function installWebKitIfNeeded() {
  if (onPath('WebKitWebDriver') && onPath('xvfb-run')) return;
  if (canInstallDebianPackages()) return installDebianPackage(PACKAGES);
  console.error(`These tests need Linux and WebKitGTK: "sudo apt-get install ${PACKAGES}".`);
  process.exit(1);
}
