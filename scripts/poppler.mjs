import { canInstallDebianPackages, installDebianPackage } from './debian.mjs';
import { onPath } from './on-path.mjs';

/** The tests draw every page of a bank pack with Poppler too, as a reader unrelated to the one that made it. */
export function installPopplerIfNeeded() {
  if (onPath('pdftoppm')) return;
  if (canInstallDebianPackages()) return installDebianPackage('poppler-utils');
  console.error(
    'The tests need pdftoppm from Poppler: "sudo apt-get install poppler-utils" or "brew install poppler".',
  );
  process.exit(1);
}
