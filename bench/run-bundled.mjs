import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../scripts/run.mjs';

/**
 * Brings the production build up to date, and runs a script. Node 20 cannot run TypeScript, so it is bundled first.
 * @param {string} script relative to the checkout
 */
export async function runBundled(script) {
  await import('../scripts/build.mjs');
  // One folder deep, like scripts/, whose files find the checkout from there.
  const outfile = join(root, '.bench', `${basename(script, '.ts')}.mjs`);
  const { build } = await import('esbuild');
  await build({
    entryPoints: [join(root, script)],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  await import(pathToFileURL(outfile).href);
}
