import sharp from 'sharp';
import { button } from './support/applicant';
import { createCaseWith, editCase, openCaseAs } from './support/cases';
import { withDevices } from './support/chase';
import { test as base, expect, toast } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { asFile, damagedPdf, pdf, smallPhoto } from './support/sample-files';

const test = withDevices(base);

const viewer = (page) => page.getByRole('dialog');
const shown = (page) => viewer(page).getByRole('img');
const sizeOf = async (page) => {
  const { width, height } = await shown(page).boundingBox();
  return { width: Math.round(width), height: Math.round(height) };
};

async function opened(page, apiAs, documents, name) {
  const created = await createCaseWith(await apiAs(), documents);
  await openCaseAs(page, 'agent', created.id);
  await button(page, name).click();
  return created;
}

test('it steps through every page of every document, by button, key, swipe and list', async ({
  page,
  apiAs,
  context,
}) => {
  const documents = { pay_slip: [pdf('payslip.pdf', { pages: 3 }), damagedPdf()], epf: [pdf('epf.pdf')] };
  await opened(page, apiAs, documents, 'payslip.pdf');
  await expect(shown(page)).toHaveAccessibleName('Page 1 of payslip.pdf');
  await expectGoodLooks(page, 'viewer-page');

  await button(page, 'Next').click();
  await expect(shown(page)).toHaveAccessibleName('Page 2 of payslip.pdf');
  await page.keyboard.press('ArrowRight');
  await expect(shown(page)).toHaveAccessibleName('Page 3 of payslip.pdf');

  const touch = await context.newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 300, y: 400 }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 100, y: 410 }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(viewer(page).getByRole('alert')).toHaveText('This file is damaged, so it cannot be shown');
  await expect(viewer(page).getByRole('button', { name: 'Download' })).toBeVisible();

  await button(page, 'Previous').click();
  await expect(shown(page)).toHaveAccessibleName('Page 3 of payslip.pdf');
  await viewer(page).getByLabel('Page', { exact: true }).selectOption('1');
  await expect(shown(page)).toHaveAccessibleName('Page 1 of payslip.pdf');
  await viewer(page).getByRole('combobox', { name: 'Document' }).selectOption('4 of 4 · epf.pdf');
  await expect(shown(page)).toHaveAccessibleName('Page 1 of epf.pdf');
  await button(page, 'Next').click();
  await expect(shown(page)).toHaveAccessibleName('image.jpg');

  await page.goBack();
  await expect(viewer(page)).toBeHidden();
  await expect(button(page, 'payslip.pdf').locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await expectGoodLooks(page, 'viewer-tiles');
});

test('it zooms by button, double tap and pinch, and sharpens as it does', async ({ page, apiAs, context }) => {
  await opened(page, apiAs, { pay_slip: [pdf()] }, 'payslip.pdf');
  const width = async () => (await sizeOf(page)).width;
  await expect.poll(width).toBe(390);
  const pixels = await shown(page).evaluate((image) => image.naturalWidth);
  await button(page, 'Zoom in').click();
  await expect.poll(width).toBe(624);
  await expect.poll(() => shown(page).evaluate((image) => image.naturalWidth)).toBeGreaterThan(1.5 * pixels);

  await page.keyboard.press('ArrowRight');
  await expect(viewer(page).getByRole('region')).toHaveJSProperty('scrollLeft', 117 + 80);

  await button(page, 'Next').click();
  await expect.poll(width).toBe(390);
  await shown(page).dblclick();
  await expect.poll(width).toBe(975);
  const touch = await context.newCDPSession(page);
  const fingers = (spread) => [-1, 1].map((side, id) => ({ id, x: 195 + side * spread, y: 400 }));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(50) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(100) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(width).toBe(1950);
});

test('it takes the whole of a large window, and a long screenshot scrolls at a legible width', async ({
  page,
  apiAs,
}) => {
  const long = sharp({ create: { width: 1080, height: 12_000, channels: 3, background: 'white' } }).png();
  await page.setViewportSize({ width: 1600, height: 900 });
  await opened(page, apiAs, { epf: [asFile('long.png', await long.toBuffer())] }, 'long.png');
  await expect(shown(page)).toHaveJSProperty('naturalWidth', 1080);
  expect((await sizeOf(page)).width).toBe(640);
  expect((await viewer(page).boundingBox()).width).toBe(1600);
});

test('a turn is for good, and an old screen does not undo a colleague’s', async ({ page, apiAs, newDevice }) => {
  const { id } = await opened(page, apiAs, { id_card: [smallPhoto()] }, 'image.jpg');
  const colleague = await newDevice();
  await openCaseAs(colleague, 'master', id);
  await button(colleague, 'image.jpg').click();
  const turns = async () => (await (await page.request.get(`/api/loans/${id}`)).json()).data.files[0].turns;

  await expect(shown(page)).toBeVisible();
  await button(page, 'Turn clockwise').click({ clickCount: 3 });
  await expect(shown(page)).toHaveAttribute('style', /rotate\(270deg\)/);
  await expect.poll(turns).toEqual({ 1: 270 });
  expect((await sizeOf(page)).height).toBeGreaterThan(600);

  await button(colleague, 'Turn clockwise').click();
  await expect(toast(colleague)).toHaveText('A colleague has just turned this page');
  await expect(shown(colleague)).toHaveAttribute('style', /rotate\(270deg\)/);

  await page.context().setOffline(true);
  await button(page, 'Turn clockwise').click();
  await expect(toast(page)).toContainText('No connection');
  await expect(shown(page)).toHaveAttribute('style', /rotate\(270deg\)/);
  await page.context().setOffline(false);
  await button(page, 'Close').click();
  await expect(button(page, 'image.jpg').locator('img')).toHaveJSProperty('naturalWidth', 300);
});

test('a locked PDF asks for its password, which no address holds and closing forgets', async ({ page, apiAs }) => {
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await opened(page, apiAs, { epf: [pdf('epf.pdf', { userPassword: 'Rahsia-77', pages: 2 })] }, /epf\.pdf/);
  const password = viewer(page).getByLabel('Password of epf.pdf');
  await expect(password).toBeFocused();
  await password.fill('Rahsia-78');
  await button(page, 'Open').click();
  await expect(password).toHaveAccessibleDescription(/This password does not open the file/);
  await expectGoodLooks(page, 'viewer-password');
  await password.fill('Rahsia-77');
  await password.press('Enter');
  await expect(shown(page)).toHaveAccessibleName('Page 1 of epf.pdf');
  await button(page, 'Next').click();
  await expect(shown(page)).toHaveAccessibleName('Page 2 of epf.pdf');
  expect(addresses.join()).not.toContain('Rahsia');

  await button(page, 'Close').click();
  await button(page, /epf\.pdf/).click();
  await expect(password).toHaveValue('');
});

test('a page that did not come is tried again, and a document that a colleague removed says so', async ({
  page,
  apiAs,
}) => {
  await page.route(/size=screen/, (route) => route.abort(), { times: 1 });
  const { id } = await opened(page, apiAs, { epf: [pdf('epf.pdf')] }, 'epf.pdf');
  await expect(viewer(page).getByRole('alert')).toContainText('No connection');
  await button(page, 'Try again').click();
  await expect(shown(page)).toBeVisible();

  await editCase(await apiAs('master'), id, { epf: [] });
  await button(page, 'Turn clockwise').click();
  await expect(viewer(page).getByRole('region')).toHaveText('This document is no longer on the case.');
  await button(page, 'Next').click();
  await expect(shown(page)).toHaveAccessibleName('image.jpg');
});

test('going back enters a document at its last page, and an ended login is not taken for a lost file', async ({
  page,
  apiAs,
}) => {
  await opened(page, apiAs, { epf: [pdf('epf.pdf', { pages: 6 })] }, 'image.jpg');
  await button(page, 'Previous').click();
  await expect(shown(page)).toHaveAccessibleName('Page 6 of epf.pdf');
  await page.context().clearCookies();
  await page.keyboard.press('PageUp');
  await expect(page).toHaveURL(/\/portal\?next=/);
});

test('a sheet whose code cannot be fetched leaves the screen and its typing, and opens on the next try', async ({
  page,
  apiAs,
}) => {
  await openCaseAs(page, 'agent', (await createCaseWith(await apiAs(), {})).id);
  await button(page, 'Edit').click();
  await page.getByLabel('Position').fill('Buyer');
  await page.context().setOffline(true);
  await button(page, 'image.jpg').click();
  await expect(toast(page)).toContainText('No connection');
  await expect(page.getByLabel('Position')).toHaveValue('Buyer');
  await page.context().setOffline(false);
  await button(page, 'image.jpg').click();
  await expect(shown(page)).toBeVisible();
});
