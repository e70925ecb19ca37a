import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { malay } from '../components/applicant/languages/ms';
import { streamedZip } from '../lib/backend/testing/files';
import { applyThroughForm, button, control, DEMO_LINK } from './support/applicant';
import { openCaseAs, updateStatus } from './support/cases';
import { expect, test, visit } from './support/fixtures';
import { asFile, cameraPhoto } from './support/sample-files';
import { missingGlobals, missingMembers, tooNewInScript, tooNewInStyles } from './support/too-new';

const ROOT = join(import.meta.dirname, '..');

const HARMLESS_IN_SCRIPTS = {
  'asked for before it is used': [
    '.checkVisibility()',
    '.startViewTransition()',
    'Notification.requestPermission()',
    '.showNotification()',
  ],
  "a library's own method of the same name": ['.isVisible()', '.delay()', '.s()', '.toArray()', '.handle()'],
  "file-type's, whose failure leaves a file to the server": [
    'DecompressionStream',
    '.throwIfAborted()',
    'AbortSignal.any()',
  ],
};

/** An old browser skips these, and the page still works. A property stands for its values too. */
const HARMLESS_IN_STYLES = {
  'of no use on a phone': ['cursor', 'resize', 'scrollbar-width'],
  'a nicety': [
    '-webkit-tap-highlight-color',
    'text-wrap',
    'content-visibility',
    'overscroll-behavior',
    'overscroll-behavior-y',
  ],
  'written beside an older way': ['user-select', 'font-family', '@property', ':open', ':popover-open'],
  "Tailwind's reset of elements that no page has": ['text-decoration', 'lh'],
};

/** Next's polyfills are never loaded by a browser that knows modules. */
function builtFiles(extension) {
  return ['.next/static', 'public']
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith(extension) && !file.includes('polyfills-'));
}

test('the check knows what iOS 15.4 and Chrome 99 lack', () => {
  const script = 'class A { x = 1; static {} }; [].at(0); [].toReversed(); Object.groupBy(); /(?<=a)b/';
  expect(tooNewInScript(script)).toEqual(['static {}', '.toReversed()', 'Object.groupBy()', '(?<=)']);
  const styles = `a:has(b) { height: 1dvh; color: oklab(0 0 0); rotate: 1deg; fill: color-mix(in srgb, red, blue) }
    p { gap: 0; b { top: 0 } } @supports (height: 1lvh) { a { height: 1lvh } }`;
  expect(tooNewInStyles(styles)).toEqual([':has', 'dvh', 'oklab()', 'rotate', 'color-mix()', 'nesting']);
});

for (const [extension, tooNewIn, harmless] of [
  ['.js', tooNewInScript, HARMLESS_IN_SCRIPTS],
  ['.css', tooNewInStyles, HARMLESS_IN_STYLES],
]) {
  test(`the built ${extension} files need nothing newer`, () => {
    const files = builtFiles(extension);
    const excused = Object.values(harmless).flat();
    const faults = files.flatMap((file) =>
      tooNewIn(readFileSync(join(ROOT, file), 'utf8'))
        .filter((found) => !excused.includes(found.split(': ')[0]))
        .map((found) => `${found} in ${file}`),
    );
    expect(files.length).toBeGreaterThan(1);
    expect(faults).toEqual([]);
  });
}

test('with all that they lack taken out of the browser, an applicant applies and staff work', async ({ page }) => {
  await page.addInitScript(
    ([members, globals]) => {
      for (const { owner, name, isStatic } of members) {
        const holder = globalThis[owner] ?? Intl[owner];
        for (const target of [holder, !isStatic && holder?.prototype, owner === 'Window' && globalThis])
          if (target) Reflect.deleteProperty(target, name);
      }
      for (const name of globals) Reflect.deleteProperty(globalThis, name);
    },
    [missingMembers, missingGlobals],
  );
  const letter = asFile('letter.docx', Buffer.from(await (await streamedZip('letter.docx')).arrayBuffer()));
  const documents = { id_card: [await cameraPhoto()], supporting_document: [letter] };
  const id = await applyThroughForm(page, DEMO_LINK, { documents });
  expect(await page.evaluate(() => [typeof [].toReversed, typeof DecompressionStream])).toEqual([
    'undefined',
    'undefined',
  ]);

  await openCaseAs(page, 'master', id);
  await updateStatus(page, 'Submit To HQ');
  await page.getByRole('link', { name: 'View All Documents' }).click();
  await button(page, 'Check All').click();
  await Promise.all([page.waitForEvent('download'), button(page, 'Download (2)').click()]);
  await button(page, 'IMG_2041.jpg').click();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'IMG_2041.jpg' })).toBeVisible();

  const screens = [
    'dashboard',
    'dashboard/reports',
    `application/desk/${id}`,
    'application',
    'notifications',
    'profile',
  ];
  for (const screen of screens) {
    await visit(page, `/portal/${screen}`);
    await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('This page did not load');
  }
});

/** What a browser does not know, it skips. */
async function forgetLayers(page) {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.route('**/*', async (route) => {
    if (!['document', 'stylesheet'].includes(route.request().resourceType())) return route.continue();
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/@layer|revert-layer/g, '$&-unknown') });
  });
}

test.describe('on a phone that is set to Malay', () => {
  test.use({ locale: 'ms-MY' });
  const notice = (page) => page.getByRole('complementary');

  async function expectNotice(page) {
    const { phone } = (await (await page.request.get('/api/business')).json()).data;
    await expect(notice(page)).toContainText(malay.browser.title);
    await expect(notice(page)).toBeInViewport();
    await expect(notice(page).getByRole('link')).toHaveAttribute('href', `tel:${phone}`);
  }

  test('an older browser gets the notice instead of the page, and a current one never does', async ({
    page,
    browserErrors,
  }) => {
    await visit(page, DEMO_LINK);
    await expect(notice(page)).toHaveCount(0);
    await forgetLayers(page);
    for (const path of [DEMO_LINK, '/track/wrong']) {
      await page.goto(path, { waitUntil: 'networkidle' });
      await expectNotice(page);
      await expect(page.getByRole('main')).toHaveCount(0);
    }
    await page.goto('/portal');
    await expect(notice(page)).toContainText('This page does not work in this browser');
    await expect.poll(() => browserErrors).toEqual(Array(3).fill('This browser is too old'));
    browserErrors.length = 0;
  });

  test('a browser without script gets it above the page', async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
    await page.goto(DEMO_LINK);
    await expectNotice(page);
    await expect(control(page, 'customer_name')).toBeVisible();
    await page.close();
  });
});
