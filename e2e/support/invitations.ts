import { button } from './applicant';
import { expect, hydrated, visit } from './fixtures';

export const NEW_PASSWORD = 'teh tarik at four';

export const linkIn = (text) => /\S+\/join\/\S+/.exec(text)[0];

export const invitationRow = (page, name) =>
  page.getByRole('list', { name: 'Invitations' }).getByRole('listitem').filter({ hasText: name });

/** What the open sheet would put into WhatsApp. */
export async function whatsAppMessage(page) {
  const { pathname, searchParams } = new URL(await page.getByRole('link', { name: 'WhatsApp' }).getAttribute('href'));
  return { to: pathname.slice(1), text: searchParams.get('text') };
}

export async function closeSheet(page) {
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** On a phone of the invitee's own. */
export async function openInvitation(browser, link) {
  const phone = await browser.newPage();
  await visit(phone, link);
  return phone;
}

export async function join(phone, leadsTo = /\/portal\/dashboard$/) {
  await phone.getByLabel('Choose a password').fill(NEW_PASSWORD);
  await button(phone, 'Join').click();
  await expect(phone).toHaveURL(leadsTo);
  await hydrated(phone);
}
