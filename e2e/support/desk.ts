import { openStatusSheet } from './cases';
import { expect, logIn, visit } from './fixtures';

export const card = (page, name) => page.getByRole('region', { name, exact: true });
export const deskLink = (page) => page.getByRole('link', { name: /^Banks, fees and follow-up/ });
export const field = (sheet, label) => sheet.getByLabel(new RegExp(`^${label}( \\(optional\\))?$`));

export async function fill(sheet, entries) {
  for (const [label, value] of Object.entries(entries)) {
    const isSelect = await field(sheet, label).evaluate((control) => control.tagName === 'SELECT');
    await field(sheet, label)[isSelect ? 'selectOption' : 'fill'](value);
  }
}

export async function openSheet(page, opener, entries = {}) {
  await page.getByRole('button', { name: opener }).click();
  const sheet = page.getByRole('dialog');
  await fill(sheet, entries);
  return sheet;
}

export async function confirm(sheet, name = 'Save') {
  await sheet.getByRole('button', { name, exact: true }).click();
  await expect(sheet).toBeHidden();
}

export async function chooseStatus(page, name, entries) {
  const sheet = await openStatusSheet(page);
  await sheet.getByRole('radio', { name, exact: true }).check();
  await fill(sheet, entries);
  return sheet;
}

export async function openDeskAs(page, who, id) {
  await logIn(page.request, who);
  await visit(page, `/portal/application/desk/${id}`);
}
