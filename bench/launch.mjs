import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installChromiumIfNeeded } from '../scripts/chromium.mjs';
import { installIfNeeded } from '../scripts/install.mjs';
import { root } from '../scripts/run.mjs';

installIfNeeded();
installChromiumIfNeeded();
await import('../scripts/build.mjs');

// Node 20 cannot run TypeScript. One folder deep, like scripts/, whose files find the checkout from there.
const outfile = join(root, '.bench/bench.mjs');
const { build } = await import('esbuild');
await build({
  entryPoints: [join(root, 'bench/bench.ts')],
  outfile,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});
await import(pathToFileURL(outfile).href);
