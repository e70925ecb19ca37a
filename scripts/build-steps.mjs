import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { build } from 'esbuild';
import { filesUnder, unlessCurrent } from './fingerprint.mjs';
import { root, run, runStep } from './run.mjs';

const SHARED_SOURCES = ['lib/domain', 'lib/contract', 'lib/gateway', 'scripts/build-steps.mjs', 'package-lock.json'];
const SERVER_SOURCES = [...SHARED_SOURCES, 'bin', 'lib/backend'];
const PAGE_SOURCES = [
  ...SHARED_SOURCES,
  'app',
  'components',
  'lib/client',
  'public/icons',
  'public/offline.html',
  'instrumentation-client.ts',
  'middleware.ts',
  'next.config.mjs',
  'package.json',
  'tailwind.config.ts',
];

// For PDFs. The packages hold every weight, so they are only needed to build.
const FONTS = [
  'noto-sans/400Regular/NotoSans_400Regular.ttf',
  'noto-sans/700Bold/NotoSans_700Bold.ttf',
  'noto-sans-gurmukhi/400Regular/NotoSansGurmukhi_400Regular.ttf',
  'noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf',
  'noto-sans-tamil/400Regular/NotoSansTamil_400Regular.ttf',
  'noto-sans-thai/400Regular/NotoSansThai_400Regular.ttf',
  'vazirmatn/400Regular/Vazirmatn_400Regular.ttf',
];

// Node takes longer to find and link their hundreds of small files than the portal takes to open its data.
const BUNDLED = ['date-fns', 'kysely', 'zod'];

async function packagesLeftOut() {
  const { dependencies } = JSON.parse(await readFile(join(root, 'package.json'), 'utf8'));
  return Object.keys(dependencies).filter((name) => !BUNDLED.includes(name));
}

/** The server, the commands and any `*.worker.ts`, into dist/. */
export function buildServer() {
  return unlessCurrent('dist/.fingerprint', SERVER_SOURCES, async () => {
    const dist = join(root, 'dist');
    await rm(dist, { recursive: true, force: true });
    await build({
      absWorkingDir: root,
      entryPoints: ['bin/cli.ts', ...filesUnder('lib/backend').filter((file) => file.endsWith('.worker.ts'))],
      entryNames: '[name]',
      outdir: dist,
      bundle: true,
      splitting: true,
      external: await packagesLeftOut(),
      platform: 'node',
      format: 'esm',
      target: 'node20',
    });
    await mkdir(join(dist, 'fonts'));
    for (const font of FONTS) {
      await copyFile(join(root, 'node_modules/@expo-google-fonts', font), join(dist, 'fonts', basename(font)));
    }
  });
}

/** @param {string} file */
async function writeBrotliCopy(file) {
  const path = join(root, file);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(await readFile(path)));
}

/**
 * The pages, into .next/. Webpack, because next-pwa needs it and its output can be packed and moved.
 * @param {{ quietly?: boolean }} [options] `quietly` shows the bundler's output only if it fails
 */
export function buildPages({ quietly } = {}) {
  return unlessCurrent('.next/.fingerprint', PAGE_SOURCES, async () => {
    await build({
      absWorkingDir: root,
      entryPoints: ['components/cases/push/in-service-worker.ts'],
      outfile: 'public/push.js',
      bundle: true,
      minify: true,
      target: 'es2020',
    });
    const commandLine = 'node node_modules/next/dist/bin/next build --webpack';
    const env = { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' };
    if (quietly) runStep('Building the pages', commandLine, env);
    else run(commandLine, env);
    const assets = filesUnder('.next/static').filter((file) => /\.(js|css)$/.test(file));
    await Promise.all(assets.map(writeBrotliCopy));
  });
}
