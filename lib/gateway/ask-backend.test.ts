import { expect, test } from 'vitest';
import { provideRuntime } from '@/lib/contract/runtime';
import { askBackend } from './ask-backend';

test.each([
  ['GET /reports', true],
  ['GET /loans/toExcel', true],
  ['GET /documents/{id}', true],
  ['POST /loans', false],
])('the backend learns that the caller of %s has gone: %s', async (key, learns) => {
  provideRuntime({
    backend: async ({ signal }) => Response.json(signal.aborted),
    signalOf: (requestId) => (requestId === 'left' ? AbortSignal.abort() : undefined),
  });
  const caller = { headers: new Headers({ 'x-request-id': 'left' }), session: { token: 'a', role: 'master' } };
  expect(await (await askBackend(key, '/', caller)).json()).toBe(learns);
});
