import { readFile } from 'node:fs/promises';
import JsZip from 'jszip';
import { foundOnDisk } from '../lib/backend/admin/privacy/testing/found-on-disk';
import { createCase } from './support/cases';
import { expect, logIn, test, toast, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';
import { smallPhoto } from './support/sample-files';
import { expectRefused, field, press, sheet } from './support/screens';
import { DEMO_PASSWORD } from './support/server';
import { applyTo, hire, openBranch, unique } from './support/team';

const entries = (page) => page.getByRole('list', { name: 'Entries' }).getByRole('listitem');

test("the master downloads a customer's data, erases it, and scrubs the running portal", async ({
  page,
  demo,
  apiAs,
}) => {
  const customer = { customer_name: `Zubaidah ${unique()}`, customer_id_card_no: '770707077707' };
  const applicant = await apiAs();
  const [first, second] = [await createCase(applicant, customer), await createCase(applicant, customer)];
  await logIn(page.request, 'master');
  await visit(page, '/portal/customer-profile?search=770707077707');
  await expectGoodLooks(page, 'customer-row');
  await press(page, 'Download or erase');
  const data = sheet(page, "Customer's data");
  await expect(data.getByRole('listitem')).toHaveCount(2);
  await expect(data).toContainText('2 documents');
  await expectGoodLooks(page, 'customer-data');

  const everything = data.getByRole('button', { name: 'Download everything' });
  const [download] = await Promise.all([page.waitForEvent('download'), everything.click()]);
  expect(download.suggestedFilename()).toBe(`customer_of_case_${second.id}.zip`);
  const zip = await JsZip.loadAsync(await readFile(await download.path()));
  expect(Object.keys(zip.files)).toContain(`case_${first.id}/profile.pdf`);

  await press(data, 'Erase customer');
  await expect(data).toContainText('2 cases are still open');
  await press(data, 'Erase for good');
  await expectRefused(field(data, 'Type ERASE to confirm'), 'Please type ERASE');
  await expectGoodLooks(page, 'customer-erase');
  // Half a confirmation is no work, so closing does not ask.
  await field(data, 'Type ERASE to confirm').fill('era');
  await press(data, 'Close');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'Download or erase');
  await press(data, 'Erase customer');
  await field(data, 'Type ERASE to confirm').fill('erase');
  await press(data, 'Erase for good');
  await expect(page.getByText('No customer found')).toBeVisible();

  expect(await demo.command('scrub')).toEqual({ status: 0, output: expect.stringMatching(/^Scrubbed after [1-9]/) });
  expect(await foundOnDisk(demo.dataDir, Object.values(customer))).toEqual([]);
  await visit(page, `/portal/application/edit/${first.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Erased customer');
  await expect(page.getByText("The customer's data was erased on")).toBeVisible();
  await expect(page.getByRole('button', { name: 'Update Application' })).toBeHidden();
  await expectGoodLooks(page, 'erased-case');
});

test('the trail is searched by customer, user and date', async ({ page, apiAs }) => {
  const master = await apiAs('master');
  const lead = await hire(master, await openBranch(master), { name: `Aina ${unique()}` });
  const customer_name = `Kavitha ${unique()}`;
  const id = await applyTo(await apiAs(), lead, { customer_name });
  await page.request.post('/api/login', { data: { email: lead.email, password: 'not the password' } });
  await (await apiAs(lead.email)).get(`/api/loans/${id}`);
  await master.get(`/api/loan/${id}/pdf`);

  await logIn(page.request, 'master');
  await visit(page, '/portal/profile/firm/access-trail');
  await expectGoodLooks(page, 'trail');
  await field(page, 'Search customer').fill(customer_name);
  await expect(entries(page)).toHaveText([
    /^Downloaded.*Profile PDF/,
    new RegExp(`^Opened a case.*#${id}${lead.name}`),
  ]);

  await press(page, 'Select User');
  await field(page, 'Search user').fill(lead.name);
  await page.getByRole('radio', { name: lead.name }).click();
  await press(page, 'Done');
  await expect(entries(page)).toHaveText([/^Opened a case/]);
  await field(page, 'Search customer').clear();
  await expect(entries(page)).toHaveText([
    /^Opened a case/,
    /^Logged in/,
    /^Failed login.*Wrong password/,
    /^Added a user/,
  ]);

  await visit(page, '/portal/profile/firm/access-trail?date_from=2020-01-01&date_to=2020-01-02');
  await expect(page.getByText('No entry found')).toBeVisible();
});

test('the business settings reach the applicant, and retention is previewed first', async ({ page, ownPortal }) => {
  const { url } = await ownPortal(['demo', '--cases', '150']);
  await page.request.post(`${url}/api/login`, { data: { email: 'master@demo.test', password: DEMO_PASSWORD } });
  await visit(page, `${url}/portal/profile/firm/business`);
  await field(page, 'Business name').fill('Amanah <Kredit>');
  await press(page, 'Save');
  const versions = page.getByRole('list', { name: 'Versions' }).getByRole('button');
  await expect(versions).toHaveText([/^Version 2 Current/, /^Version 1/]);
  const picker = page.locator('input[type=file]');
  await picker.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from('<svg/>') });
  await expect(toast(page)).toHaveText('The logo must be a JPG or PNG image');
  await picker.setInputFiles(await smallPhoto());
  await expect(toast(page)).toHaveText('Logo saved');
  await expectGoodLooks(page, 'business');

  await press(page, 'Write a new version');
  await field(page, 'English').fill('We keep it <b>safe</b>.');
  await press(page, 'Close');
  await press(page, 'Keep editing');
  await expect(field(page, 'English')).toHaveValue('We keep it <b>safe</b>.');
  await expectGoodLooks(page, 'notice-editor');
  await press(page, 'Publish');
  await expect(versions).toHaveCount(3);
  await versions.nth(1).click();
  await expect(sheet(page, 'Privacy notice, version 2')).toContainText('Amanah <Kredit> collects');
  await expectGoodLooks(page, 'notice-version');

  // The preview's answer comes before its sheet can be drawn, and must still show.
  const previewed = page.waitForResponse(/retention\/preview/).then((response) => response.finished());
  await page.route('**/_next/static/chunks/*.js', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('rounded-t-sheet')) await previewed;
    await route.fulfill({ response });
  });
  await visit(page, `${url}/portal/profile/firm/retention`);
  await expect(page.getByText('Kept until you erase them')).toBeVisible();
  await field(page, 'Erase after').selectOption('3 months');
  await press(page, 'Preview');
  await expect(sheet(page, 'Erase after 3 months')).toContainText(/\d+ cases would be erased for good/);
  await page.unrouteAll({ behavior: 'wait' });
  await expectGoodLooks(page, 'retention-preview');
  await press(page, 'Turn on retention');
  await expect(page.getByText('Erased after 3 months')).toBeVisible();
  await expectGoodLooks(page, 'retention');
  await press(page, 'Turn off');
  await expect(page.getByText('Kept until you erase them')).toBeVisible();

  await page.context().clearCookies();
  const logo = page.locator('img[src^="/api/business/logo"]');
  for (const path of ['/portal', '/new-application?ref=SitiAminah']) {
    await visit(page, url + path);
    await expect(page.getByText('Amanah <Kredit>', { exact: true })).toBeVisible();
    await expect.poll(() => logo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  }
  await expect(page.getByText('We keep it <b>safe</b>.').first()).toBeVisible();
  await page.locator('summary', { hasText: 'English' }).click();
  await expect(page.getByText('Version 3')).toBeVisible();
  await expectGoodLooks(page, 'form-with-logo');
});
