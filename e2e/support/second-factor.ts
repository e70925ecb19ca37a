import { expect } from '@playwright/test';
import { codeAt, HALF_MINUTE } from '../../lib/backend/firm/second-factor/testing/authenticator';
import { field, press } from './screens';

/** From the password to the recovery codes, which are left on screen. `look` is called at each step. */
export async function setUpSecondFactor(page, password, look = async () => {}) {
  await field(page, 'Your password').fill(password);
  await look('password');
  await press(page, 'Continue');
  const link = await page.getByRole('link', { name: 'Open the app on this phone' }).getAttribute('href');
  const secret = new URL(link).searchParams.get('secret');
  await look('app');
  const now = Date.now();
  await field(page, 'Code').fill(codeAt(secret, now));
  await press(page, 'Turn on');
  const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  await expect(codes).toHaveCount(10);
  await look('recovery-codes');
  return {
    usedCode: codeAt(secret, now),
    /** Good once, without waiting: the server allows for a phone whose clock is ahead. */
    nextCode: () => codeAt(secret, Date.now() + HALF_MINUTE),
    recoveryCodes: await codes.allTextContents(),
  };
}

export async function enterPassword(page, email, password) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(password);
  await press(page, 'Login');
}
