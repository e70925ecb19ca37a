import { expect, test } from 'vitest';
import { vouchForHeaders } from './forwarded';
import { loggablePath } from './request-log';

function vouched(headers, trustedProxies) {
  const result = { host: 'portal.test', ...headers };
  vouchForHeaders(result, '::ffff:127.0.0.1', trustedProxies);
  return result;
}

test('without a trusted proxy, nothing that a client claims is believed', () => {
  const claims = {
    'x-forwarded-for': '203.0.113.9',
    'x-forwarded-host': 'other.test',
    'x-forwarded-proto': 'https',
    'x-client-address': '203.0.113.9',
    'x-request-id': 'mine',
  };
  expect(vouched(claims, 0)).toEqual({
    host: 'portal.test',
    'x-forwarded-proto': 'http',
    'x-client-address': '127.0.0.1',
    'x-request-id': expect.stringMatching(/^[\da-f-]{36}$/),
  });
});

test.each([
  ['198.51.100.1, 203.0.113.9', 1, '203.0.113.9'],
  ['198.51.100.1, 203.0.113.9, 192.0.2.4', 2, '203.0.113.9'],
  ['203.0.113.9:51234', 1, '203.0.113.9'],
  ['unknown', 1, '127.0.0.1'],
])('X-Forwarded-For "%s" behind %i proxies is %s', (header, proxies, address) => {
  expect(vouched({ 'x-forwarded-for': header }, proxies)['x-client-address']).toBe(address);
});

test.each([
  ['/api/loans?search=900101145678', '/api/loans'],
  ['/api/loans/1284/update-status', '/api/loans/1284/update-status'],
  ['/api/documents/8THqJfxnPYI6yuNz7hyo3LCHFnmTh6JumVBTE_adPRs', '/api/documents/*'],
  ['/api/loans/900101145678', '/api/loans/*'],
])('%s is logged as %s', (url, logged) => {
  expect(loggablePath(url)).toBe(logged);
});
