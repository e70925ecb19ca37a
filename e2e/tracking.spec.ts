import { applyThroughForm, button, documentCard, readCase } from './support/applicant';
import { moveCase } from './support/cases';
import { linkIn, whatsAppMessage, withDevices } from './support/chase';
import { test as base, expect, logIn, reload, toast, visit } from './support/fixtures';
import { expectGoodLooks, scriptBytes } from './support/looks';
import { asFile, smallPhoto } from './support/sample-files';

const test = withDevices(base);

const NOTHING = 'We need nothing from you';

async function applied(staff, phone) {
  const id = await applyThroughForm(phone);
  const link = await phone.getByRole('link', { name: 'Follow your application' }).getAttribute('href');
  await logIn(staff.request, 'agent');
  await visit(staff, `/portal/application/my-cases/${id}`);
  return { id, link };
}

test('a file is turned down and sent again over a bad line, and an open edit keeps it', async ({ page, newDevice }) => {
  const phone = await newDevice();
  const { id, link } = await applied(page, phone);
  await button(page, 'Turn down a file').click();
  await button(page, 'Turn down').click();
  await expect(page.getByText('Please say what is wrong with it')).toBeVisible();
  await page.getByRole('radio', { name: /ID Card/ }).check();
  await page.getByLabel('Reason').fill('The photo is blurred');
  await expectGoodLooks(page, 'chase-turn-down');
  await button(page, 'Turn down').click();
  await expect(page.getByRole('dialog')).toContainText(
    'ID Card (please send it again)\nimage.jpg: The photo is blurred',
  );
  await expectGoodLooks(page, 'chase-message');
  await button(page, 'Close').click();
  await expect(page.getByRole('button', { name: /image\.jpg/ })).toContainText('Turned down');
  await button(page, 'Remind the applicant').scrollIntoViewIfNeeded();
  await expectGoodLooks(page, 'chase-panel');
  await button(page, 'Edit').click();
  await page.getByLabel('Position').fill('Buyer');

  await visit(phone, link);
  const card = documentCard(phone, 'id_card');
  const picker = card.locator('input[name=id_card]');
  await expect(card).toContainText('The photo is blurred');
  await picker.setInputFiles(asFile('empty.pdf', Buffer.alloc(0)));
  await expect(card.getByRole('alert')).toContainText('empty');
  await picker.setInputFiles(await smallPhoto('front.jpg', '#e6c39e'));
  await expect(card).toContainText('Received: 1');
  await phone.context().setOffline(true);
  await picker.setInputFiles(await smallPhoto('back.jpg', '#c3e69e'));
  await expect(button(card, 'Retry')).toBeVisible();
  await phone.context().setOffline(false);
  await button(card, 'Retry').click();
  await expect(card).toContainText('Received: 2');
  await expectGoodLooks(phone, 'tracking-answered');

  await page.locator('button[type=submit]').click();
  await expect(toast(page)).toHaveText('Application updated!');
  expect(await readCase(page.request, id)).toMatchObject({ employment_position: 'Buyer', id_card: { length: 3 } });
});

async function asStaff(staff, id, action, data) {
  const answer = await staff.request.post(`/api/loans/${id}/${action}`, { data });
  expect(answer.status()).toBe(200);
}

const returnTo = (phone) => phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('the front and the back are asked for again on one card, by name', async ({ page, newDevice, apiAs }) => {
  const phone = await newDevice();
  const { id, link } = await applied(page, phone);
  await asStaff(page, id, 'requests', { types: ['id_card'], note: 'The back too, please' });
  await visit(phone, link);
  const card = documentCard(phone, 'id_card');
  const picker = card.locator('input[name=id_card]');
  const back = await smallPhoto('back.jpg', '#c3e69e');
  await picker.setInputFiles(back);
  await expect(card).toContainText('Received: 1');

  const [frontUrl, backUrl] = (await readCase(page.request, id)).id_card;
  await asStaff(page, id, 'turn-down', { url: frontUrl, reason: 'The number is blurred' });
  await asStaff(page, id, 'turn-down', { url: backUrl, reason: 'A corner is cut off' });
  await returnTo(phone);
  await expect(card).toContainText('We could not use image.jpgThe number is blurred');
  await expect(card).toContainText('We could not use back.jpgA corner is cut off');
  // That sentence alone names it: its row among the sent files is gone.
  await expect(card.getByText('back.jpg')).toHaveCount(1);
  await picker.setInputFiles(back);
  await expect(card.getByRole('alert')).toHaveText(/^back\.jpgThis is the same file that we could not use/);
  await expectGoodLooks(phone, 'tracking-turned-down');

  await picker.setInputFiles(await smallPhoto('new-front.jpg', '#e6c39e'));
  await expect(card).toContainText('Received: 1 of 2');
  await expect(phone.getByText(NOTHING)).toHaveCount(0);
  await expectGoodLooks(phone, 'tracking-half-answered');
  await reload(page);
  await page.getByText('Received: 1 of 2').scrollIntoViewIfNeeded();
  await expectGoodLooks(page, 'chase-half-answered');
  await picker.setInputFiles(await smallPhoto('new-back.jpg', '#e69ec3'));
  await expect(phone.getByText(NOTHING)).toBeVisible();

  const master = await apiAs('master');
  for (const status of ['submitted', 'pending_for_documents']) await moveCase(master, id, status);
  await returnTo(phone);
  await expect(phone.getByText('still waiting for documents')).toBeVisible();
  await expect(phone.getByText(NOTHING)).toHaveCount(0);
  await expectGoodLooks(phone, 'tracking-checking');
});

test('staff chase or end a request that is half answered, and an upload whose answer is lost shows as received', async ({
  page,
  newDevice,
}) => {
  const phone = await newDevice();
  const { id, link } = await applied(page, phone);
  await asStaff(page, id, 'requests', { types: ['id_card'], note: 'The back is missing' });
  await asStaff(page, id, 'turn-down', { url: (await readCase(page.request, id)).id_card[0], reason: 'Blurred' });
  await visit(phone, link);
  await phone.evaluate(() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
      this.onload = this.onerror;
      send.call(this, body);
    };
  });
  const card = documentCard(phone, 'id_card');
  await card.locator('input[name=id_card]').setInputFiles(await smallPhoto('both.jpg', '#c3e69e'));
  await expect(card).toContainText('Received: 1 of 2');
  await expect(card.getByText('both.jpg', { exact: true })).toBeVisible();
  await expect(card.getByRole('alert')).toHaveCount(0);

  await reload(page);
  await expect(button(page, 'Remind the applicant')).toBeVisible();
  await button(page, 'Stop asking for the rest of ID Card').click();
  await expect(toast(page)).toHaveText('The rest is no longer asked for');
  await returnTo(phone);
  await expect(phone.getByText(NOTHING)).toBeVisible();
});

test('a file for a request that has just ended gets a message', async ({ page, newDevice }) => {
  const phone = await newDevice();
  const { id, link } = await applied(page, phone);
  await asStaff(page, id, 'requests', { types: ['pay_slip', 'epf'] });
  await visit(phone, link);
  const opened = phone.waitForEvent('filechooser');
  await documentCard(phone, 'epf').getByText('Add file').click();
  const openPicker = await opened;
  for (const request of (await (await page.request.get(`/api/loans/${id}/requests`)).json()).data) {
    await page.request.delete(`/api/loans/${id}/requests/${request.id}`, { data: {} });
  }

  // The page learns of it from the first file, while the picker for the second is still open.
  await phone.locator('input[name=pay_slip]').setInputFiles(await smallPhoto('june.jpg'));
  await expect(documentCard(phone, 'epf')).toBeHidden();
  await openPicker.setFiles(await smallPhoto('kwsp.jpg'));
  for (const type of ['pay_slip', 'epf']) {
    await expect(documentCard(phone, type).getByRole('alert')).toContainText('so the file was not added');
  }
  await expect(button(phone, 'Retry')).toHaveCount(0);
  await expectGoodLooks(phone, 'tracking-ended');
  await button(phone, 'Dismiss the message about june.jpg').click();
  await expect(documentCard(phone, 'pay_slip')).toBeHidden();
});

test('a request can be withdrawn, and a replaced link gets the page that any wrong link gets', async ({
  page,
  newDevice,
}) => {
  const { link } = await applied(page, await newDevice());
  await button(page, 'Ask for documents').click();
  await page.getByRole('checkbox', { name: 'EPF document' }).check();
  await button(page, 'Ask').click();
  await expect(page.getByRole('dialog', { name: 'Tell the applicant' })).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Withdraw the request for EPF document').click();
  await expect(button(page, 'Remind the applicant')).toBeHidden();

  await button(page, 'Tracking link').click();
  const whatsApp = page.getByRole('dialog').getByRole('link', { name: 'WhatsApp' });
  expect(linkIn((await whatsAppMessage(whatsApp)).text)).toBe(link);
  await page.getByLabel("Applicant's language").selectOption('zh');
  await expect(page.getByRole('dialog')).toContainText('查看进度');
  await button(page, 'Replace the link').click();
  await button(page, 'Yes, replace it').click();
  await expect(toast(page)).toContainText('Link replaced');

  const phone = await newDevice();
  await phone.goto(linkIn((await whatsAppMessage(whatsApp)).text), { waitUntil: 'networkidle' });
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('已收到');
  const bytes = await scriptBytes(phone);
  test.info().annotations.push({ type: 'script bytes', description: String(bytes) });
  expect(bytes).toBeLessThan(150_000);

  const pages = new Set();
  for (const wrong of [link, '/track', '/track/a/b', '/track/%E7%BE%8E', '/continue/wrong']) {
    await visit(phone, wrong);
    pages.add(await phone.locator('body').innerText());
  }
  expect([...pages]).toEqual([expect.stringContaining('This link does not work')]);
  await expectGoodLooks(phone, 'link-dead');
});
