import { button } from './support/applicant';
import { loseNextAnswer } from './support/bad-line';
import { setUpBusiness } from './support/business';
import { expect, logIn, test, toast, visit } from './support/fixtures';
import {
  closeSheet,
  invitationRow,
  join,
  linkIn,
  NEW_PASSWORD,
  openInvitation,
  whatsAppMessage,
} from './support/invitations';
import { expectGoodLooks, scriptBytes } from './support/looks';
import { startMailServer } from './support/mail-server';
import { owner } from './support/story';
import { dataOf, openBranch, unique } from './support/team';

const PAGE = '/portal/user-manage/invitations';

const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });

/** In a branch of its own. */
async function invited(master) {
  const person = { name: `Aina ${unique()}`, email: `aina.${unique()}@example.test` };
  const branch = await openBranch(master);
  const { id } = await dataOf(master.post('/api/invitations', { data: { ...person, branch_id: branch.id } }));
  const { url } = await dataOf(master.post(`/api/invitations/${id}/link`));
  return { ...person, branch, id, url };
}

test('a manager invites by WhatsApp someone of whom only the phone is known', async ({ page, browser, apiAs }) => {
  const branch = await openBranch(await apiAs('master'));
  const [name, digits] = [`Kumar ${unique()}`, unique()];
  await logIn(page.request, branch.managerEmail);
  await visit(page, `/portal/user-manage/agent/${branch.id}`);
  await expectGoodLooks(page, 'agents-with-invite');
  await page.getByRole('link', { name: 'Invite by link' }).click();
  await expect(page.getByText('This portal has no mail server')).toBeVisible();
  await expectGoodLooks(page, 'invitations-empty');

  await button(page, 'Invite').click();
  await field(page, 'Name').fill(name);
  await expect(field(page, 'Role')).toHaveCount(0);
  await button(page, 'Get the link').click();
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/Please give an email or a phone number/);
  await field(page, 'Email').fill('agent@demo.test');
  await button(page, 'Get the link').click();
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/already has a login/);
  await field(page, 'Email').clear();
  await field(page, 'Phone').fill(`011-${digits}`);
  await loseNextAnswer(page, '**/api/invitations');
  await button(page, 'Get the link').click();
  const { to, text } = await whatsAppMessage(page);
  expect([to, text]).toEqual([`6011${digits}`, expect.stringContaining('Mei Ling invites you')]);
  await expectGoodLooks(page, 'invitation-link');
  await closeSheet(page);
  await expect(invitationRow(page, name)).toContainText('Link made');

  // WhatsApp fetches the page for its preview.
  const preview = await (await apiAs()).get(linkIn(text), { headers: { 'user-agent': 'WhatsApp/2.24' } });
  expect(preview.headers()['referrer-policy']).toBe('strict-origin');
  expect(await preview.text()).toContain('<title>Your invitation');

  const phone = await openInvitation(browser, linkIn(text));
  await expect(phone.getByText(`Mei Ling invites you as Agent in ${branch.name}.`)).toBeVisible();
  await phone.getByLabel('Email').fill(`kumar.${digits}@example.test`);
  await phone.getByLabel('Choose a password').fill('password123');
  await button(phone, 'Join').click();
  await expect(phone.getByText('This password is too common')).toBeVisible();
  await join(phone);
  expect(await dataOf(phone.request.get('/api/me'))).toMatchObject({ name, branch: { id: branch.id } });

  // The manager's screen is old by now.
  await invitationRow(page, name).getByRole('button', { name: 'Send link' }).click();
  await expect(page.getByRole('dialog')).toContainText('It has been taken up or withdrawn');
  await closeSheet(page);
  await expect(page.getByText('No open invitations')).toBeVisible();
  await visit(page, linkIn(text));
  await expect(page.getByText('This link has been used or withdrawn')).toBeVisible();
  await expectGoodLooks(page, 'invitation-used');
});

test('a pasted list is shown row by row, mended and mailed', async ({ page, browser, ownPortal }) => {
  const mail = await startMailServer();
  mail.refuses['gone@teguh.test'] = 550;
  const portal = await ownPortal(['start'], { SMTP_URL: mail.url, MAIL_FROM: 'portal@teguh.test' });
  const colleague = await setUpBusiness(portal);
  await page.request.post(`${portal.url}/api/login`, { data: owner });
  await visit(page, portal.url + PAGE);
  await button(page, 'Paste a list').click();
  const list = [
    'Nama\tE-mel\tNo. Tel\tRole',
    'Devi A/P Raman\tdevi@teguh.test\t012-345 6789\tManager',
    '陈美玲\tmeiling@teguh\t\t',
    'Kumar Selvam\t\t0133456789\t',
    'Bala\tbala@teguh.test\t\t',
    'Ghost\tgone@teguh.test\t\t',
  ].join('\n');
  await field(page, 'People').fill(list);
  await expectGoodLooks(page, 'paste');
  await button(page, 'Check the list').click();
  await expect(page.getByRole('heading', { name: '4 ready, 1 to mend or leave out' })).toBeFocused();
  await expect(page.getByText('Row 3: “meiling@teguh” is not an email')).toBeInViewport();
  await expectGoodLooks(page, 'paste-checked');
  await field(page, 'People').fill(list.replace('meiling@teguh', 'meiling@teguh.test'));
  await button(page, 'Check the list').click();
  await expect(button(page, 'Invite 5')).toBeVisible();

  await dataOf(colleague.post('/api/invitations', { data: { name: 'Bala', email: 'bala@teguh.test', branch_id: 1 } }));
  await button(page, 'Invite 5').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'Row 5: This email already has an invitation',
  );
  await loseNextAnswer(page, '**/api/invitations/batch');
  await button(page, 'Invite 4, leave out 1').click();
  await expect(toast(page)).toContainText('4 invited, 3 by mail');

  await expect(invitationRow(page, 'Ghost')).toContainText('The mail has failed. The mail server answered: 550');
  await expect(invitationRow(page, 'Kumar')).toContainText('Not sent yet');
  await expect(invitationRow(page, 'Devi')).toContainText('Mailed');
  await expectGoodLooks(page, 'invitations');
  await invitationRow(page, 'Bala').getByRole('button', { name: 'Mail' }).click();
  await button(page, 'Invite').click();
  await field(page, 'Name').fill('Aina');
  await field(page, 'Email').fill('aina@teguh.test');
  await expectGoodLooks(page, 'invite');
  await button(page, 'Send invitation').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect
    .poll(() => mail.inbox.map(({ to }) => to.text.split('@')[0]).sort())
    .toEqual(['aina', 'bala', 'devi', 'meiling']);

  await dataOf(colleague.put('/api/second-factor/roles', { data: { roles: ['manager'] } }));
  const { text } = mail.inbox.find(({ to }) => to.text === 'devi@teguh.test');
  await join(await openInvitation(browser, linkIn(text)), /\/portal\/two-step$/);
  await mail.close();
});

test('an invitee whose answer is lost gets in all the same, in place of who was logged in', async ({ page, apiAs }) => {
  const { url, email } = await invited(await apiAs('master'));
  await logIn(page.request, 'agent');
  await visit(page, url);
  await expect(page.getByText('Siti Aminah is logged in on this device')).toBeVisible();
  await expect(page.getByLabel('Email')).not.toBeEditable();
  expect(await scriptBytes(page)).toBeLessThan(175_000);
  await expectGoodLooks(page, 'join');
  await loseNextAnswer(page, '**/api/join');
  await join(page);
  expect(await dataOf(page.request.get('/api/me'))).toMatchObject({ email });
});

test('a withdrawal stops a form that is already open', async ({ page, browser, apiAs }) => {
  const { url, name, branch } = await invited(await apiAs('master'));
  const phone = await openInvitation(browser, url);
  await logIn(page.request, branch.managerEmail);
  await visit(page, PAGE);
  expect(await scriptBytes(page)).toBeLessThan(175_000);
  await invitationRow(page, name).getByRole('button', { name: 'Withdraw' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
  await expect(page.getByText('No open invitations')).toBeVisible();

  await phone.getByLabel('Choose a password').fill(NEW_PASSWORD);
  await button(phone, 'Join').click();
  await expect(phone.getByRole('heading', { name: 'This invitation does not work' })).toBeVisible();
});

test('a link that was cut short says so', async ({ page }) => {
  for (const path of ['/join', '/join/abc', '/join/abc%E0', '/join/abc/def']) {
    await visit(page, path);
    await expect(page.getByRole('main')).toContainText(/incomplete/);
  }
});
