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
import { newInstallation, npm } from './installation';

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

const sources = {
  async 'a tarball'(folder) {
    await npm(CHECKOUT, 'pack', '--pack-destination', folder);
    return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
  },
  // The last commit. npm builds it in a folder that is gone before the portal starts, so no path of the build can count.
  'a git URL': () => `git+${pathToFileURL(CHECKOUT)}`,
};

function expectOnlyWhatRuns({ folder }) {
  const installed = join(folder, 'node_modules/loan-portal');
  const unwanted = ['scripts', 'lib', 'e2e', 'data', '.env', '.next/cache', '../next-pwa', '../esbuild'];
  expect(unwanted.filter((path) => existsSync(join(installed, path)))).toEqual([]);
  // A build runs only with the Next that made it, and an installed package has no lock file.
  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json')));
  expect(dependencies.next).toBe(JSON.parse(readFileSync(join(folder, 'node_modules/next/package.json'))).version);
}

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name}, it does the main job`, async ({ page, browser, installation }) => {
    await installation.install(await source(installation.folder));
    expectOnlyWhatRuns(installation);

    await installation.start();
    await setUp(page, setupLink(installation));
    expect(await apply(browser, await copyLink(page))).toBe(1);
    await openFromApplications(page);
    await takeToFeesCollected(page);

    await installation.stop();
    await installation.start();
    await visit(page, '/portal');
    await expectFinishedCase(page);
    expect(existsSync(join(installation.folder, 'data/portal.sqlite'))).toBe(true);

    // Each of these needs a file or a library that the story does not load.
    const downloads = ['/api/loan/1/pdf', '/api/loans/toExcel', '/api/loans/1/download-document?type=id_card'];
    for (const path of [...downloads, '/sw.js', '/offline.html', '/manifest.webmanifest', '/icons/icon-192.png']) {
      expect((await page.request.get(path)).status(), path).toBe(200);
    }
  });
}
