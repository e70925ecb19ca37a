import { startLaravel } from '../../lib/gateway/laravel/testing/laravel-server';
import { PASSWORD } from '../../lib/gateway/laravel/testing/records';
import { test as base, expect } from './fixtures';
import { startPortal } from './server';

export const loginOf = (who) => ({ email: `${who}@demo.test`, password: PASSWORD });

export const test = base.extend({
  dialect: ['resource', { option: true }],

  /** The stand-in for an existing backend. A request that it was not made for fails the test. */
  laravel: async ({ dialect }, use) => {
    const laravel = await startLaravel(dialect);
    await use(laravel);
    await laravel.stop();
    expect(laravel.offences).toEqual([]);
  },

  /** The portal in front of it. */
  front: async ({ laravel }, use) => {
    const portal = await startPortal(['start'], {
      LOAN_API_URL: laravel.url,
      LOAN_API_PUBLIC_UPLOAD_PATH: '/public/upload',
      BUSINESS_NAME: 'Teguh Advisory',
    });
    await use(portal);
    await portal.remove();
  },

  baseURL: ({ front }, use) => use(front.url),

  // No page and no answer may tell the browser a token, the backend's address or its insides.
  page: async ({ page, laravel }, use) => {
    const received = [];
    page.on('response', async (response) => {
      if (!/json|html|x-component/.test(response.headers()['content-type'])) return;
      // The body is gone when the page has moved on meanwhile.
      received.push(await response.text().catch(() => ''));
    });
    await use(page);
    const secrets = [new URL(laravel.origin).host, 'Illuminate', 'App\\\\Models', ...laravel.tokens.keys()];
    expect(received).not.toEqual([]);
    expect(secrets.filter((secret) => received.some((text) => text.includes(secret)))).toEqual([]);
  },
});
