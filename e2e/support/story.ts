import { applyThroughForm, button } from './applicant';
import { assignTo, caseHeader, caseRows, updateStatus } from './cases';
import { expect, hydrated, toast, visit } from './fixtures';
import { pdf, smallPhoto } from './sample-files';

// The steps of the main job, so that it can be told on every kind of installation.

export const owner = { name: 'Farid Hassan', email: 'farid@teguh.test', password: 'nasi lemak at nine' };

export const APPLICANT = 'Nur Aisyah binti Rahman';

export const setupLink = (portal) => portal.output.match(/\S+\/setup\?token=\S+/g).at(-1);

async function reachDashboard(page) {
  await expect(page).toHaveURL(/\/portal\/dashboard$/);
  await hydrated(page);
}

export async function setUp(page, link) {
  await visit(page, link);
  await page.getByLabel('Business name').fill('Teguh Advisory');
  await page.getByLabel('Business phone').fill('03-2161 0000');
  await page.getByLabel('Business email').fill('hello@teguh.test');
  await page.getByLabel('Your name').fill(owner.name);
  await page.getByLabel('Your email').fill(owner.email);
  await page.getByLabel('Password').fill(owner.password);
  await button(page, 'Create portal').click();
  await reachDashboard(page);
}

export async function fillLogin(page, { email, password }) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Login').click();
}

export async function logInThroughForm(page, portalUrl, user = owner) {
  await visit(page, `${portalUrl}/portal`);
  await fillLogin(page, user);
  await reachDashboard(page);
}

/** Reads the clipboard by pasting, which works over plain HTTP too. */
export async function pasted(page) {
  await page.evaluate(() =>
    document.body.appendChild(Object.assign(document.createElement('textarea'), { id: 'paste' })).focus(),
  );
  await page.keyboard.press('ControlOrMeta+V');
  const text = await page.locator('#paste').inputValue();
  await page.evaluate(() => document.getElementById('paste').remove());
  return text;
}

export async function copyLink(page, opener = 'New loan') {
  await button(page, opener).click();
  await button(page, 'Copy').click();
  await expect(toast(page)).toHaveText(/^Copied/);
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  return pasted(page);
}

/** On a phone of the applicant's own, with no login. */
export async function apply(browser, link) {
  const phone = await browser.newContext();
  const documents = {
    id_card: [await smallPhoto(), await smallPhoto('image.jpg', '#e6c39e')],
    pay_slip: [await pdf()],
  };
  const id = await applyThroughForm(await phone.newPage(), link, { documents });
  await phone.close();
  return id;
}

export async function openFromApplications(page) {
  await page.getByRole('navigation').getByRole('link', { name: 'Applications' }).click();
  await caseRows(page).filter({ hasText: APPLICANT }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(APPLICANT);
}

/** The statuses after Submit To HQ, with what is entered beside them. */
export const WAY_TO_THE_FEE = [
  ['Proceed To Agreement'],
  ['Pending Agreement Signed'],
  ['Agreement Signed'],
  ['Documents Submitted'],
  ['Processing Under Bank'],
  ['Loan Approved', { 'Approved loan amount': 'RM 70,000' }],
  ['Loan Agreement Signed'],
  ['Loan Disbursed'],
  ['Fees Collected', { 'Fee collected': '3500.509' }],
];

export async function takeToFeesCollected(page, assignee = owner.name) {
  await expect(page.getByText('Waiting for agent review')).toBeVisible();
  await updateStatus(page, 'Submit To HQ', { Comment: 'Documents look complete' });
  await assignTo(page, assignee);
  for (const [label, entries] of WAY_TO_THE_FEE) await updateStatus(page, label, entries);
}

/** From the dashboard: the totals, the case, its documents and its log. Two photos and a PDF make three thumbnails. */
export async function expectFinishedCase(page, { assignee = owner.name, thumbnails = 3 } = {}) {
  await expect(page.getByRole('main')).toContainText(/Total Fees Collected\s*RM 3,500.50/);
  await expect(page.getByRole('main')).toContainText(/Approved Loan Amount\s*RM 70,000.00/);
  await openFromApplications(page);
  await expect(caseHeader(page)).toContainText('Fees Collected');
  await expect(page.getByRole('region', { name: 'Personal Details' })).toContainText('900101-14-5678');
  await expect(page.getByRole('button', { name: `Assignee: ${assignee}` })).toBeVisible();

  const documents = page.getByRole('region', { name: 'Supporting Documents' }).getByRole('listitem');
  await expect(documents).toHaveCount(3);
  await documents.last().scrollIntoViewIfNeeded();
  await expect
    .poll(() => documents.locator('img').evaluateAll((images) => images.map((image) => image.naturalWidth > 0)))
    .toEqual(Array(thumbnails).fill(true));

  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(page.getByRole('list', { name: 'Log' })).toContainText('Documents look complete');
}
