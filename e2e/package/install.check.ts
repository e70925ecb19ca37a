import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect, visit } from '../support/fixtures';
import {
  apply,
  copyLink,
  expectFinishedCase,
  openFromApplications,
  setUp,
  setupLink,
  takeToFeesCollected,
} from '../support/story';
import { NODES, newInstallation, npm } from './installation';

const CHECKOUT = resolve(import.meta.dirname, '../..');

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  installation: async ({}, use) => {
    const installation = await newInstallation();
    await use(installation);
    await installation.remove();
  },
  baseURL: ({ installation }, use) => use(installation.url),
});

function expectOnlyWhatRuns({ folder }) {
  const installed = join(folder, 'node_modules/loan-portal');
  const unwanted = ['scripts', 'lib', 'e2e', 'data', '.env', '.next/cache', '../next-pwa', '../esbuild'];
  expect(unwanted.filter((path) => existsSync(join(installed, path)))).toEqual([]);
  // A build runs only with the Next that made it, and an installed package has no lock file.
  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json')));
  expect(dependencies.next).toBe(JSON.parse(readFileSync(join(folder, 'node_modules/next/package.json'))).version);
}

async function tellMainStory({ page, browser, installation }) {
  await setUp(page, setupLink(installation));
  expect(await apply(browser, await copyLink(page))).toBe(1);
  await openFromApplications(page);
  await takeToFeesCollected(page);
}

async function expectAllAfterRestart({ page, installation }, node) {
  await installation.stop();
  await installation.start(node);
  await visit(page, '/portal');
  await expectFinishedCase(page);
  expect(existsSync(join(installation.folder, 'data/portal.sqlite'))).toBe(true);

  // Each of these needs a file or a library that the story does not load.
  const downloads = ['/api/loan/1/pdf', '/api/loans/toExcel', '/api/loans/1/download-document?type=id_card'];
  for (const path of [...downloads, '/sw.js', '/offline.html', '/manifest.webmanifest', '/icons/icon-192.png']) {
    expect((await page.request.get(path)).status(), path).toBe(200);
  }
}

test('installed from a tarball on the newest Node, it does the main job, and goes on under each older one', async ({
  page,
  browser,
  installation,
}) => {
  await npm(CHECKOUT, ['pack', '--pack-destination', installation.folder]);
  const tarball = readdirSync(installation.folder).find((name) => name.endsWith('.tgz'));
  await installation.install(['--ignore-scripts', `./${tarball}`], NODES.at(-1));
  expectOnlyWhatRuns(installation);

  await installation.start(NODES.at(-1));
  await tellMainStory({ page, browser, installation });
  for (const node of NODES.toReversed()) await expectAllAfterRestart({ page, installation }, node);
});

test('installed from a git URL, it does the main job, and goes on after each upgrade of Node', async ({
  page,
  browser,
  installation,
}) => {
  // The last commit. npm builds it in a folder that is gone before the portal starts, so no path of the build can count.
  await installation.install([`git+${pathToFileURL(CHECKOUT)}`]);
  expectOnlyWhatRuns(installation);

  await installation.start(NODES[0]);
  await tellMainStory({ page, browser, installation });
  for (const node of NODES) {
    await expectAllAfterRestart({ page, installation }, node);
    expect(installation.output).not.toContain('Fetching SQLite');
  }
});

test('a checkout starts on each Node, on the same data and with nothing to fetch', async ({ page, installation }) => {
  for (const node of NODES) {
    // What `npm start` runs, but away from the checkout's own settings and data.
    await installation.start(node, ['node', join(CHECKOUT, 'bin/loan-portal.mjs')]);
    await expect(await page.request.get('/api/health')).toBeOK();
    expect(installation.output).not.toMatch(/Installing packages|Fetching SQLite/);
    await installation.stop();
  }
});

test('the first start of a fresh clone says what it is doing and gives the link, and nothing else', async ({
  installation,
}) => {
  const clone = join(installation.folder, 'clone');
  execFileSync('git', ['clone', '--quiet', CHECKOUT, clone]);
  await installation.start(NODES.at(-1), ['node', join(clone, 'bin/loan-portal.mjs')], { installs: true });

  // Only an older Node has to fetch SQLite.
  const lines = installation.output.split('\n').filter((line) => line && !line.startsWith('Fetching SQLite for Node'));
  expect(lines).toEqual([
    'Installing packages, which can take a few minutes…',
    'Building the pages, which can take a few minutes…',
    'Open this link to set up the portal. It works once.',
    `  ${setupLink(installation)}`,
  ]);
});
