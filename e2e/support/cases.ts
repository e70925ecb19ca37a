import { randomInt, randomUUID } from 'node:crypto';
import { sampleEntries } from './applicant';
import { expect, logIn, toast, visit } from './fixtures';
import { smallPhoto } from './sample-files';

async function succeeded(request) {
  const response = await request;
  expect(response.status(), await response.text()).toBe(200);
  return response.json();
}

/** The sample's IC gathers the cases of every test that shares the demo. */
export const ownIc = () => `${randomInt(50, 99)}0${randomInt(1, 9)}${randomInt(10, 28)}10${randomInt(1000, 9999)}`;

/** Submits a case through the API, under a name that no other test uses. */
export async function createCase(request, overrides = {}, referral = 'SitiAminah') {
  const upload = request.post(`/api/loans/upload-document?ref=${referral}`, {
    multipart: { file: await smallPhoto() },
  });
  const name = overrides.customer_name ?? `Aminah ${randomUUID().slice(0, 8)}`;
  const data = {
    ...sampleEntries,
    customer_name: name,
    id_card: [(await succeeded(upload)).url],
    referral,
    consent: true,
    ...overrides,
  };
  return { id: (await succeeded(request.post('/api/loans', { data }))).data.id, name };
}

/** `documents` are files by type. Gives their URLs by name, too. */
export async function createCaseWith(request, documents) {
  const urls = {};
  const lists = {};
  for (const [type, files] of Object.entries(documents)) {
    lists[type] = [];
    for (const file of await Promise.all(files)) {
      const { url } = await succeeded(
        request.post('/api/loans/upload-document?ref=SitiAminah', { multipart: { file } }),
      );
      urls[file.name] = url;
      lists[type].push(url);
    }
  }
  return { ...(await createCase(request, { customer_id_card_no: ownIc(), ...lists })), urls };
}

export function moveCase(request, id, status) {
  return succeeded(request.patch(`/api/loans/${id}/update-status`, { data: { status, comment: 'Moved for a test' } }));
}

export function editCase(request, id, data) {
  return succeeded(request.put(`/api/loans/${id}`, { data }));
}

export async function openCaseAs(page, who, id) {
  await logIn(page.request, who);
  await visit(page, `/portal/application/edit/${id}`);
}

export const caseRows = (page) => page.getByRole('list', { name: 'Cases' }).getByRole('link');

export const caseHeader = (page) => page.locator('main > header');

export async function openStatusSheet(page) {
  await page.getByRole('button', { name: 'Update Application' }).click();
  return page.getByRole('dialog', { name: 'Update Application' });
}

/** `entries` are the sheet's other fields, by label. */
export async function updateStatus(page, label, entries = {}) {
  const sheet = await openStatusSheet(page);
  await sheet.getByRole('radio', { name: label, exact: true }).check();
  for (const [field, value] of Object.entries(entries)) await sheet.getByLabel(field).fill(value);
  await sheet.getByRole('button', { name: 'Update Status' }).click();
  await expect(sheet).toBeHidden();
  await expect(toast(page)).toHaveText('Application status updated');
  await expect(caseHeader(page).getByText(label, { exact: true })).toBeVisible();
}

export async function assignTo(page, name) {
  await page.getByRole('button', { name: /^Assignee/ }).click();
  const sheet = page.getByRole('dialog', { name: 'Select Agent' });
  await sheet.getByRole('radio', { name }).click();
  await sheet.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('button', { name: `Assignee: ${name}` })).toBeVisible();
}
