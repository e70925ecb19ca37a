import { readFile } from 'node:fs/promises';
import JSZip from 'jszip';
import { button, sampleEntries } from './support/applicant';
import { expect, logIn, test, visit } from './support/fixtures';
import { expectGoodLooks, scriptBytes } from './support/looks';
import { pdf, smallPhoto } from './support/sample-files';

let sent = [];
let urls = [];
let path = '';

test.beforeEach(async ({ page, apiAs }) => {
  const applicant = await apiAs();
  sent = [await smallPhoto(), await smallPhoto('image.jpg', '#e6c39e'), await pdf('陈美玲.pdf', { userPassword: 'x' })];
  urls = [];
  for (const file of sent) {
    const answer = await applicant.post('/api/loans/upload-document?ref=SitiAminah', { multipart: { file } });
    urls.push((await answer.json()).url);
  }
  const documents = { id_card: urls.slice(0, 2), bank_statement: urls.slice(2) };
  const data = { ...sampleEntries, ...documents, referral: 'SitiAminah', consent: true };
  path = `/portal/application/view-documents/${(await (await applicant.post('/api/loans', { data })).json()).data.id}`;
  await logIn(page.request, 'agent');
  await visit(page, path);
});

async function downloadBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const zip = await JSZip.loadAsync(await readFile(await download.path()));
  const files = Object.values(zip.files).map(async (file) => [file.name, await file.async('nodebuffer')]);
  return { name: download.suggestedFilename(), files: await Promise.all(files) };
}

test('the checked files download as one zip, with repeated names numbered', async ({ page }) => {
  expect(await scriptBytes(page)).toBeLessThan(200_000);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['ID Card', 'Bank Statement']);
  await expect(page.getByText('Locked with a password')).toBeVisible();
  await button(page, 'Download (0)').click();
  await expect(page.getByText('Please choose the files to download')).toBeVisible();

  await button(page, 'Check All').click();
  expect(await downloadBy(page, button(page, 'Download (3)'))).toEqual({
    name: 'downloaded_file.zip',
    files: [
      ['image.jpg', sent[0].buffer],
      ['image (2).jpg', sent[1].buffer],
      ['陈美玲.pdf', sent[2].buffer],
    ],
  });

  await button(page, 'Uncheck All').click();
  await page.getByRole('checkbox').nth(1).check();
  expect((await downloadBy(page, button(page, 'Download (1)'))).files).toEqual([['image.jpg', sent[1].buffer]]);
  await expectGoodLooks(page, 'documents');
});

test('each type has its own zip, without the files that were turned down', async ({ page }) => {
  const zip = page.getByRole('button', { name: 'Zip of ID Card' });
  expect((await downloadBy(page, zip)).files.map(([name]) => name)).toEqual(['image.jpg', 'image (2).jpg']);

  for (const url of [urls[0], urls[2]]) {
    await page.request.post(`/api/loans/${path.split('/').at(-1)}/turn-down`, { data: { url, reason: 'Blurred' } });
  }
  await visit(page, path);
  expect((await downloadBy(page, zip)).files).toEqual([['image.jpg', sent[1].buffer]]);
  await expect(page.getByRole('button', { name: 'Zip of Bank Statement' })).toBeHidden();
});

test('a download shows its progress, and an alert when it stalls or fails', async ({ page }) => {
  const alerts = [];
  page.on('dialog', (dialog) => {
    alerts.push(dialog.message());
    return dialog.dismiss();
  });
  const lastFile = `**${urls.at(-1)}`;
  await page.route(lastFile, () => {}, { times: 1 });
  await page.clock.install();
  await button(page, 'Check All').click();
  await Promise.all([page.waitForRequest(lastFile), button(page, 'Download (3)').click()]);
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '67');
  await page.clock.fastForward(30_000);
  await expect.poll(() => alerts).toEqual([expect.stringMatching(/could not be downloaded.*too long/)]);

  await page.route(lastFile, (route) => route.abort(), { times: 1 });
  await button(page, 'Download (3)').click();
  await expect.poll(() => alerts[1]).toMatch(/could not be downloaded. No connection/);
  expect((await downloadBy(page, button(page, 'Download (3)'))).files).toHaveLength(3);
});

test('a case that is not yours, or no case at all, is not found', async ({ page }) => {
  await logIn(page.request, 'agent2');
  for (const address of [path, '/portal/application/view-documents/abc']) {
    expect((await page.goto(address)).status()).toBe(404);
    await expect(page.getByText('Page Not Found')).toBeVisible();
  }
});
