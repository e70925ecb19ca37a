import { canInstallDebianPackages, installDebianPackage } from './debian.mjs';
import { onPath } from './on-path.mjs';

/** The tests draw bank packs and check seals with Poppler, as a reader unrelated to what made them. */
export function installPopplerIfNeeded() {
  if (onPath('pdftoppm') && onPath('pdfsig')) return;
  if (canInstallDebianPackages()) return installDebianPackage('poppler-utils');
  console.error(
    'The tests need pdftoppm and pdfsig from Poppler: "sudo apt-get install poppler-utils" or "brew install poppler".',
  );
  process.exit(1);
}
