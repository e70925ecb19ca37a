import sharp from 'sharp';
import { addFiles, button, control, DEMO_LINK, documentCard, expectStep, fillSections } from './support/applicant';
import { expect, test, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { asFile, cameraPhoto, pdf, smallPhoto } from './support/sample-files';

const UPLOADS = '**/api/loans/upload-document*';
const TEN_MB = 10_485_760;
const FAILED = 'Error uploading file, file is too large or file type invalid';
const OFFLINE = 'No connection. Please check your internet and try again.';

async function storedBytes(page, name) {
  const url = await page.getByRole('link', { name }).getAttribute('href');
  return (await page.request.get(url)).body();
}

test.beforeEach(async ({ page }) => {
  await visit(page, DEMO_LINK);
  await fillSections(page);
});

test('a 12 MP photo of more than 10 MB arrives at about 600 kB, upright and sharp', async ({ page }) => {
  const photo = await cameraPhoto({ orientation: 6, quality: 98 });
  expect(photo.buffer.length).toBeGreaterThan(TEN_MB);
  await addFiles(page, 'id_card', [photo]);
  const stored = await storedBytes(page, photo.name);
  expect(stored.length).toBeGreaterThan(300_000);
  expect(stored.length).toBeLessThan(700_000);

  const { data, info } = await sharp(stored).raw().toBuffer({ resolveWithObject: true });
  expect([info.width, info.height]).toEqual([1732, 2309]);
  const green = (x, y) => data[(y * info.width + x) * info.channels + 1];
  // Turned clockwise, the red corner is at the top right and the stripes run down the middle.
  expect(green(info.width - 50, 50)).toBeLessThan(30);
  const acrossStripes = Array.from({ length: 20 }, (_, offset) => green(866, 1100 + offset));
  expect(Math.max(...acrossStripes) - Math.min(...acrossStripes)).toBeGreaterThan(200);
});

test('odd but good files are accepted, and a small photo goes as it is', async ({ page }) => {
  const png = await smallPhoto('really-png.jpg', 'teal', 'png');
  await addFiles(page, 'supporting_document', [
    png,
    await smallPhoto('no-extension'),
    await pdf('SCAN.PDF'),
    await pdf('exactly-10-mb.pdf', { size: TEN_MB }),
    await pdf('locked.pdf', { userPassword: '900101' }),
    await pdf('no-printing.pdf', { ownerPassword: 'bank', permissions: {} }),
  ]);
  expect((await storedBytes(page, png.name)).equals(png.buffer)).toBe(true);
  await expect(page.getByRole('link', { name: 'no-extension.jpg' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Locked with a password' })).toHaveText(/^locked\.pdf/);
});

test('a file gets a name that opens, also when it is shrunk', async ({ page }) => {
  const files = [await smallPhoto('mykad.jfif'), { ...(await cameraPhoto({})), name: 'scan 12.10.2026' }];
  await control(page, 'id_card').setInputFiles(files);
  for (const name of ['mykad.jpg', 'scan 12.10.2026.jpg']) await expect(page.getByRole('link', { name })).toBeVisible();
});

test('a large photo that is the first to be chosen, with no network, is shrunk on Retry', async ({ page, context }) => {
  const photo = await cameraPhoto({ quality: 98 });
  await context.setOffline(true);
  await control(page, 'id_card').setInputFiles(photo);
  await expect(documentCard(page, 'id_card').getByRole('alert')).toContainText(`${photo.name}${OFFLINE}`);
  await context.setOffline(false);
  await button(page, 'Retry').click();
  expect((await storedBytes(page, photo.name)).length).toBeLessThan(700_000);
});

test('bad files are refused at once, saying why and what to do', async ({ page }) => {
  let sent = 0;
  page.on('request', (request) => {
    if (request.method() === 'POST') sent++;
  });
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');
  const refusal = documentCard(page, 'id_card').getByRole('alert');
  for (const [file, message] of [
    [asFile('IMG_1.HEIC', heic), 'HEIC photos cannot be read. Please take a screenshot'],
    [asFile('renamed.jpg', heic), 'HEIC photos cannot be read'],
    [asFile('empty.pdf', Buffer.alloc(0)), 'This file is empty'],
    [asFile('page.jpg', Buffer.from('<!doctype html><p>Hello')), 'This is not a JPG, PNG, PDF or Word file'],
    [asFile('program.pdf', Buffer.from('MZ\0\0')), FAILED],
    [await pdf('large.pdf', { size: TEN_MB + 1 }), 'File size is larger than limit of 10MB'],
  ]) {
    await control(page, 'id_card').setInputFiles(file);
    await expect(refusal).toContainText(file.name);
    await expect(refusal).toContainText(message);
  }
  expect(sent).toBe(0);
  await expectGoodLooks(page, 'apply-refused-file');

  const damaged = Buffer.concat([Buffer.from([0xff, 0xd8, 0xff, 0xe0]), Buffer.alloc(900_000, 7)]);
  await control(page, 'id_card').setInputFiles(asFile('damaged.jpg', damaged));
  await expect(refusal).toContainText(`${FAILED}This file is damaged`);
  await expect(button(page, 'Retry')).toHaveCount(0);
});

test('the twenty-first file of a type is refused, and removing one makes room', async ({ page }) => {
  const photo = await smallPhoto();
  const photos = Array.from({ length: 21 }, (_, index) => ({ ...photo, name: `page-${index + 1}.jpg` }));
  await control(page, 'epf').setInputFiles(photos);
  const card = documentCard(page, 'epf');
  await expect(card.getByRole('listitem')).toHaveCount(20);
  await expect(card.getByRole('alert')).toHaveText('page-21.jpgYou can add at most 20 files of this kind');
  await button(page, 'Remove page-1.jpg').click();
  await addFiles(page, 'epf', photos.slice(20));
});

test('a dropped connection keeps the file for Retry, and holds the step until then', async ({ page, context }) => {
  await addFiles(page, 'id_card', [await smallPhoto('front.jpg')]);
  await context.setOffline(true);
  await documentCard(page, 'id_card')
    .getByLabel('Camera')
    .setInputFiles(await smallPhoto('back.jpg'));
  await expect(documentCard(page, 'id_card').getByRole('alert')).toContainText(`back.jpg${OFFLINE}${FAILED}`);
  await button(page, 'Next').click();
  await expect(page.getByText('Please retry it or remove it')).toBeVisible();
  await expect(button(page, 'Retry')).toBeFocused();
  await expectGoodLooks(page, 'apply-failed-upload');

  await context.setOffline(false);
  await button(page, 'Retry').click();
  await expect(page.getByRole('link', { name: 'back.jpg' })).toBeVisible();
  await button(page, 'Next').click();
  await expectStep(page, 'review');
  await expect(page.getByRole('link', { name: /front|back/ })).toHaveCount(2);
});

test('two files go at a time, and each fails after 30 s without progress', async ({ page }) => {
  const stuck = [];
  await page.route(UPLOADS, (route) => stuck.push(route));
  await page.clock.install();
  await control(page, 'id_card').setInputFiles([await smallPhoto(), await pdf('second.pdf'), await pdf('third.pdf')]);
  await expect(page.getByRole('progressbar')).toHaveCount(3);
  await expect.poll(() => stuck.length).toBe(2);
  await button(page, 'Next').click();
  await expect(page.getByText('Please wait until your files have finished uploading')).toBeVisible();

  await page.clock.fastForward(30_000);
  await expect(button(page, 'Retry')).toHaveCount(2);
  await expect.poll(() => stuck.length).toBe(3);
  await button(page, 'Remove third.pdf').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('a slow upload shows how far it is', async ({ page, context }) => {
  const network = await context.newCDPSession(page);
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 40_000,
  });
  await control(page, 'id_card').setInputFiles([await smallPhoto(), await pdf('statement.pdf', { size: 8_000_000 })]);
  await expect(page.getByRole('progressbar', { name: 'Uploading statement.pdf' })).toHaveAttribute(
    'aria-valuenow',
    /^[1-9]\d?$/,
  );
  await expectGoodLooks(page, 'apply-uploading');
});
