import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { By, Key } from 'selenium-webdriver';
import sharp from 'sharp';
import { english } from '../../components/applicant/languages/en';
import { fields, fieldsIn, sections } from '../../lib/domain/application/fields';
import { DEMO_LINK, readCase, sampleEntries } from '../support/applicant';
import { logIn } from '../support/fixtures';
import { cameraPhoto, pdf } from '../support/sample-files';
import { DEMO_PASSWORD, startPortal } from '../support/server';
import { WAY_TO_THE_FEE } from '../support/story';
import { startWebKit } from './browser';
import { control, labelled, named, phoneOf } from './phone';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use) => {
    const portal = await startPortal(['demo', '--cases', '60']);
    await use(portal.url);
    await portal.remove();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  phone: async ({}, use, { outputDir }) => {
    const { driver, stop } = await startWebKit(outputDir);
    await use(phoneOf(driver));
    writeFileSync(join(outputDir, 'last-screen.png'), await driver.takeScreenshot(), 'base64');
    await stop();
  },
});

async function fillField(phone, name, value) {
  const { kind } = fields[name];
  if (kind === 'choice') return phone.choose(control(name), value);
  if (kind !== 'joinedDate') return phone.type(control(name), value);
  await phone.tap(control(name));
  await phone.tap(named(value.slice(0, 4)));
  await phone.expectSound('months');
  await phone.tap(named('Choose the exact day'));
  await phone.choose(By.css('.rdp-months_dropdown'), Number(value.slice(5, 7)) - 1);
  await phone.expectSound('calendar');
  await phone.tap(By.css(`[data-day="${value}"] button`));
  await phone.seeNoSheet();
}

async function addFile(phone, type, { name, buffer }) {
  const path = test.info().outputPath(name);
  writeFileSync(path, buffer);
  await phone.upload(type, path);
  await expect
    .poll(() =>
      phone.inPage(
        (field) => document.querySelector(`[name=${field}]`).closest('section').querySelectorAll('li').length,
        type,
      ),
    )
    .toBe(1);
}

async function apply(phone) {
  for (const section of sections) {
    await phone.see('h1', english.headings[section]);
    for (const name of fieldsIn(section).filter((field) => field in sampleEntries))
      await fillField(phone, name, sampleEntries[name]);
    if (section === 'personal') await phone.tap(control('consent'));
    await phone.expectSound(section);
    await phone.tap(named('Next'));
  }
  await addFile(phone, 'id_card', await cameraPhoto({ orientation: 6 }));
  await addFile(phone, 'pay_slip', await pdf());
  await phone.expectSound('documents');
  await phone.tap(named('Next'));
  await phone.see('h1', english.headings.review);
  await phone.expectSound('review');
  await phone.tap(named('Submit'));
  await phone.see('h1', 'Application Submitted !');
  await phone.expectSound('submitted');
  return Number(/#(\d+)/.exec(await phone.read('main'))[1]);
}

async function updateStatus(phone, label, entries = {}) {
  await phone.tap(named('Update Application'));
  await phone.tap(named(label));
  for (const [field, value] of Object.entries(entries)) await phone.type(labelled(field), value);
  await phone.expectSound('status');
  await phone.tap(named('Update Status'));
  await phone.seeNoSheet();
  await phone.see('main > header', label);
}

test('in WebKit an applicant applies, and staff take the case to its fee', async ({ phone, baseURL, request }) => {
  await phone.open(baseURL + DEMO_LINK);
  const id = await apply(phone);
  await phone.tap(named(english.tracking.open));
  await phone.see('main', english.tracking.progress);

  await phone.open(`${baseURL}/portal`);
  await phone.type(labelled('Email'), 'master@demo.test');
  await phone.type(labelled('Password'), DEMO_PASSWORD, Key.ENTER);
  await phone.see('h1', 'Performance');
  await phone.watchErrors();
  await phone.expectSound('dashboard');
  await phone.tap(named('Reports'));
  await phone.see('main', 'Cases by month');
  await phone.tap(named('Export payments'));
  await phone.see('[role=dialog]', 'Paid in');
  await phone.expectSound('export');
  await phone.tap(named('Close'));
  await phone.seeNoSheet();

  await phone.tap(named('Applications'));
  await phone.type(By.css('[type=search]'), `#${id}`);
  await expect.poll(() => phone.inPage(() => document.querySelectorAll('[role=listitem]').length)).toBe(1);
  await phone.expectSound('list');
  await phone.tap(By.css('[role=listitem] a'));
  await phone.see('h1', sampleEntries.customer_name);
  await phone.tap(By.css('button > span > img[alt="IMG_2041.jpg"]'));
  await expect
    .poll(() => phone.inPage(() => document.querySelector('[role=dialog] img')?.naturalWidth))
    .toBeGreaterThan(0);
  await phone.expectSound('viewer');
  await phone.tap(named('Close'));
  await phone.seeNoSheet();

  await updateStatus(phone, 'Submit To HQ', { Comment: 'Documents look complete' });
  await phone.tap(By.css('[aria-label^="Assignee"]'));
  await phone.tap(By.css('[role=dialog] [type=radio]'));
  await phone.tap(named('Done'));
  await phone.see('body > [role=status]', 'Case assigned');
  for (const [label, entries] of WAY_TO_THE_FEE) await updateStatus(phone, label, entries);
  await phone.expectSound('case');

  await phone.reload();
  await phone.tap(named('Back'));
  await phone.see('h1', 'Applications');
  expect(await phone.inPage(() => document.querySelector('[type=search]').value)).toBe(`#${id}`);

  await logIn(request, 'master');
  const record = await readCase(request, id);
  expect(record).toMatchObject({
    status: 'fees_collected',
    approved_loan_amount: '70000.00',
    fee_collected: '3500.50',
    customer_id_card_no: '900101145678',
    employment_joined_date: '2021-03-15',
  });
  const shrunkUpright = await sharp(await (await request.get(record.id_card[0])).body()).metadata();
  expect(shrunkUpright).toMatchObject({ width: 1732, height: 2309 });
});
