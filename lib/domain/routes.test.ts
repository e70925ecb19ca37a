import { expect, test } from 'vitest';
import { isLocalOnly, referralLink } from './referral';
import { pathAfterLogin } from './routes';

test('a login goes on to the page of the portal that was asked for', () => {
  expect(pathAfterLogin('/portal/application?branch=2%2C3&search=Lim+Wei')).toBe(
    '/portal/application?branch=2%2C3&search=Lim+Wei',
  );
});

test.each([
  undefined,
  'https://example.com',
  '//example.com',
  '/portal/../api/logout',
  '/portal/\\example.com',
  '/portal',
])('and never to %s', (next) => {
  expect(pathAfterLogin(next)).toBe('/portal/dashboard');
});

test('a shared link carries any name, and knows when it only works on this machine', () => {
  expect(referralLink('https://loans.example.com', 'DeviA/PRaman')).toBe(
    'https://loans.example.com/new-application/?ref=DeviA%2FPRaman',
  );
  expect(['http://localhost:3000', 'http://127.0.0.1', 'http://[::1]', 'http://portal.test'].map(isLocalOnly)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test.each([
  ['KumarS.', 'KumarS%2E'],
  ['Ali(HQ)', 'Ali(HQ%29'],
  ['S.Kumar', 'S.Kumar'],
])('the link of %s ends in nothing that a chat app would drop', (code, written) => {
  expect(referralLink('', code)).toBe(`/new-application/?ref=${written}`);
});
