import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { PHASE_PRODUCTION_BUILD } from 'next/constants.js';

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  // bin/server does it, once for a whole page.
  compress: false,
  images: { unoptimized: true },
  // The shared link is /new-application/?ref=…, and a redirect would cost a phone a round trip.
  skipTrailingSlashRedirect: true,
  // WhatsApp reads a link's preview from the head, so metadata is never streamed in later.
  htmlLimitedBots: /.*/,
  // `npm test` checks the types. An admin's install need not do so again.
  typescript: { ignoreBuildErrors: true },
  outputFileTracingRoot: import.meta.dirname,
};

/** @typedef {{ request: Request, url: URL, sameOrigin: boolean }} Asked */

// By default next-pwa keeps pages and API answers, whatever their headers say. Ours hold ID cards.
const serviceWorker = {
  dest: 'public',
  // It cannot register itself under the App Router. components/shell/keep-for-later.tsx does.
  register: false,
  cacheStartUrl: false,
  dynamicStartUrl: false,
  fallbacks: false,
  // Only the offline page is fetched ahead, so that installing costs a phone next to no data.
  publicExcludes: ['!icons/**', '!push.js'],
  importScripts: ['/push.js'],
  buildExcludes: [/./],
  sourcemap: false,
  runtimeCaching: [
    {
      urlPattern: (/** @type {Asked} */ { request, url }) =>
        request.mode === 'navigate' && !url.pathname.startsWith('/api/'),
      handler: 'NetworkOnly',
      options: { precacheFallback: { fallbackURL: '/offline.html' } },
    },
    {
      // These names change with their content, so a kept copy is never out of date.
      urlPattern: (/** @type {Asked} */ { sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/_next/static/'),
      handler: 'CacheFirst',
      options: { cacheName: 'static-assets', expiration: { maxEntries: 200, purgeOnQuotaError: true } },
    },
  ],
};

// The layout and the error page use these too. Too small for webpack to split off, each would be loaded several times.
const ON_EVERY_PAGE = [
  /lucide-react\/dist\/esm\/(?!icons)/,
  /lucide-react\/dist\/esm\/icons\/(circle-check|circle-exclamation-point|clock|cloud-off|compass|lock)\./,
  /components\/ui\/(above-keyboard|button|class-names|empty-state|page|spinner|toast)\./,
  /components\/shell\/(dead-ends|unpacked)\./,
];

const OWN_CODE = /^(?!.*node_modules)|lucide-react/;

/** @typedef {{ name?: string }} Chunk */

const named = (/** @type {RegExp} */ pattern) => (/** @type {Chunk} */ chunk) => pattern.test(chunk.name ?? '');

/**
 * What a layout needs is one file, which the pages under it then need not bring again.
 * @param {string} folder the layout's
 */
function sharedUnder(folder) {
  /** @type {(module: unknown, graphs: { chunkGraph: { getModuleChunks(module: unknown): Chunk[] } }) => boolean} */
  const test = (module, { chunkGraph }) =>
    chunkGraph.getModuleChunks(module).some(({ name }) => name === `${folder}/layout`);
  return { test, chunks: (/** @type {Chunk} */ { name }) => Boolean(name?.startsWith(`${folder}/`)), enforce: true };
}

/** @type {NonNullable<import('next').NextConfig['webpack']>} */
function webpack(settings, { isServer }) {
  // Next's cache takes no notice of `browserslist`, and would keep code that was built for other browsers.
  settings.cache.buildDependencies.browsers = [join(import.meta.dirname, 'package.json')];
  const test = (/** @type {{ resource?: string }} */ { resource = '' }) =>
    ON_EVERY_PAGE.some((pattern) => pattern.test(resource.replaceAll(sep, '/')));
  if (isServer) return settings;
  const { cacheGroups } = settings.optimization.splitChunks;
  cacheGroups.kit = { test, chunks: 'all', name: 'kit', enforce: true, priority: 5 };
  cacheGroups.staff = { ...sharedUnder('app/portal/(staff)'), name: 'staff', priority: 3 };
  cacheGroups.tabs = { ...sharedUnder('app/portal/(staff)/(tabs)'), name: 'tabs', priority: 2 };
  // For the pages that are opened most, one file compresses better than six that other screens could share.
  const ownFile = { test: OWN_CODE, minChunks: 2, enforce: true, priority: 1 };
  cacheGroups.form = { ...ownFile, chunks: named(/(new-application|fill-in)\/page$/), name: 'form' };
  cacheGroups.list = { ...ownFile, chunks: named(/\)\/(application|my-cases)\/page$/), name: 'list' };
  return settings;
}

/**
 * next-pwa is only needed to build, and an installed package does not have it.
 * @param {string} phase
 */
export default function configFor(phase) {
  if (phase !== PHASE_PRODUCTION_BUILD) return config;
  return createRequire(import.meta.url)('next-pwa')(serviceWorker)({ ...config, webpack });
}
