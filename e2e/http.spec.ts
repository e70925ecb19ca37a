import { request as httpRequest } from 'node:http';
import { statusAfterSending } from '../bin/server/testing/raw-client';
import { expect, logIn, test } from './support/fixtures';
import { startMailServer } from './support/mail-server';
import { pdf } from './support/sample-files';
import { DEMO_PASSWORD } from './support/server';

const TEN_MB = 10_485_760;

/** Sends a path exactly as written, which a browser or `fetch` would tidy first. */
function statusOf(port, method, path, headers = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    httpRequest({ host: '127.0.0.1', port, method, path, headers, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end(body);
  });
}

test('every page has a policy with a nonce of its own, and no private answer may be stored', async ({ request }) => {
  await logIn(request, 'master');
  const nonces = new Set();
  for (const path of [
    '/portal/dashboard',
    '/portal/application/edit/1',
    '/new-application/?ref=SitiAminah',
    '/nowhere',
  ]) {
    const response = await request.get(path);
    const headers = response.headers();
    const [, nonce] = headers['content-security-policy'].match(/script-src 'nonce-([^']+)' 'strict-dynamic';/);
    nonces.add(nonce);
    for (const script of (await response.text()).match(/<script[^>]*>/g)) expect(script).toContain(`nonce="${nonce}"`);
    expect(headers['cache-control']).toContain('no-store');
  }
  expect(nonces.size).toBe(4);

  const { data: loan } = await (await request.get('/api/loans/1')).json();
  for (const path of ['/api/me', '/api/loans/999999', loan.id_card[0]]) {
    expect((await request.get(path)).headers()).toMatchObject({
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'same-origin',
      'x-request-id': expect.stringMatching(/^[\da-f-]{36}$/),
    });
  }
});

test('an https address turns on Secure cookies and HSTS', async ({ ownPortal, request }) => {
  const portal = await ownPortal(['demo', '--cases', '0'], { APP_URL: 'https://loans.example.com' });
  const data = { email: 'agent@demo.test', password: DEMO_PASSWORD };
  const response = await request.post(`${portal.url}/api/login`, {
    data,
    headers: { origin: 'https://loans.example.com' },
  });
  expect(response.headers()['set-cookie']).toMatch(/^__Host-portal_session=.+; HttpOnly; SameSite=Lax; Secure$/);
  expect(response.headers()['strict-transport-security']).toContain('max-age=');
});

test('a write from another site is refused', async ({ request, demo }) => {
  await logIn(request, 'agent');
  for (const origin of ['https://other.example', 'null', `${demo.url}.other.example`]) {
    const response = await request.post('/api/logout', { headers: { origin } });
    expect([response.status(), (await response.json()).code]).toEqual([403, 'wrong_origin']);
  }
  expect((await request.post('/api/logout', { headers: { origin: demo.url } })).status()).toBe(200);
});

test('a malformed request is never a 500', async ({ demo }) => {
  const json = { 'content-type': 'application/json' };
  for (const [status, ...sent] of [
    [400, 'GET', '/%zz'],
    [400, 'GET', '/api/loans/%00'],
    [400, 'GET', '/portal/application/edit/%E0%A4%A'],
    [400, 'OPTIONS', '*'],
    [404, 'GET', '/api/no-such-call'],
    [404, 'GET', '/api/documents/..%2Fme'],
    [404, 'GET', '/backend/me'],
    [405, 'DELETE', '/api/loans/1'],
    [405, 'TRACE', '/api/me'],
    [405, 'POST', '/portal', { 'next-action': 'x' }],
    [405, 'PUT', '/icons/icon.svg'],
    [400, 'POST', '/api/login', json, '{"email":'],
    [400, 'POST', '/api/login', json, '[]'],
    [415, 'POST', '/api/login', {}, 'email=a'],
    [422, 'POST', '/api/login', json, '{"email":{"a":1}}'],
    [413, 'POST', '/api/loans', json, JSON.stringify({ customer_name: 'a'.repeat(270_000) })],
    [
      400,
      'POST',
      '/api/loans/upload-document?ref=SitiAminah',
      { 'content-type': 'multipart/form-data; boundary=x' },
      'nonsense',
    ],
    [401, 'GET', '/api/me', { cookie: 'portal_session=Fe26.2**~2', authorization: 'Bearer x' }],
    [200, 'GET', '/icons/icon.svg', { range: 'bytes=999999-', 'if-match': 'other' }],
    [400, 'GET', '/portal?_rsc=1', { rsc: '1', 'next-router-state-tree': 'nonsense' }],
  ]) {
    expect.soft(await statusOf(demo.port, ...sent), sent.slice(0, 2).join(' ')).toBe(status);
  }
});

test('a file of exactly 10 MB passes the proxy, and opens only for its uploader', async ({ request, apiAs }) => {
  const upload = async (size) =>
    request.post('/api/loans/upload-document?ref=SitiAminah', { multipart: { file: await pdf('SCAN.PDF', { size }) } });
  const { url } = await (await upload(TEN_MB)).json();
  expect((await (await request.get(url)).body()).length).toBe(TEN_MB);
  expect((await (await apiAs()).get(url)).status()).toBe(404);
  expect((await (await apiAs('master')).get(url)).status()).toBe(404);

  const refused = await upload(TEN_MB + 1);
  expect([refused.status(), (await refused.json()).message]).toEqual([413, 'File size is larger than limit of 10MB']);
});

test('a client that sends all of a large body before it reads still gets the refusal', async ({ ownPortal }) => {
  const { port } = await ownPortal(['demo', '--cases', '0'], { BACKEND_API: 'on' });
  for (const [status, path, type = 'application/json'] of [
    [413, '/api/loans/upload-document?ref=SitiAminah', 'multipart/form-data; boundary=x'],
    [413, '/api/loans'],
    [413, '/backend/loans'],
    [401, '/api/branches'],
    [405, '/portal'],
  ]) {
    for (const framing of [{}, { connection: 'close' }, { 'transfer-encoding': 'chunked' }]) {
      const headers = { 'content-type': type, ...framing };
      expect(await statusAfterSending(port, path, 3 * TEN_MB, headers), JSON.stringify([path, framing])).toBe(status);
    }
  }
});

for (const api of ['/api', '/backend']) {
  test(`a client of ${api} cannot dodge the login limit by naming another address`, async ({ ownPortal, request }) => {
    const portal = await ownPortal(['demo', '--cases', '0'], { BACKEND_API: 'on' });
    const statuses = [];
    for (let attempt = 1; attempt <= 11; attempt++) {
      const headers = { 'x-forwarded-for': `203.0.113.${attempt}`, 'x-client-address': `203.0.113.${attempt}` };
      statuses.push(
        (
          await request.post(`${portal.url}${api}/login`, {
            data: { email: 'agent@demo.test', password: 'wrong' },
            headers,
          })
        ).status(),
      );
    }
    expect(statuses).toEqual([...Array(10).fill(422), 429]);
  });
}

test('a start that cannot work says why', async ({ ownPortal, demo }) => {
  await expect(ownPortal(['start'], { PORT: demo.port })).rejects.toThrow(`PORT ${demo.port} is in use`);
  await expect(ownPortal(['start'], { TIME_ZONE: 'Malaysia' })).rejects.toThrow('TIME_ZONE must name a time zone');
  await expect(ownPortal(['demo', '--cases', 'many'])).rejects.toThrow('It must be a whole number');
});

test('a mail password that may travel in clear is warned of, and the doctor sends a test mail', async ({
  ownPortal,
}) => {
  const mail = await startMailServer();
  const settings = { SMTP_URL: mail.url, MAIL_FROM: 'portal@example.test' };
  const exposed = await ownPortal(['start'], { ...settings, SMTP_URL: mail.url.replace('//', '//portal:secret@') });
  expect(exposed.output).toContain('SMTP_URL does not require TLS');

  const portal = await ownPortal(['start'], settings);
  expect(portal.output).not.toContain('TLS');
  expect((await portal.command('doctor', '--test-mail', 'admin')).output).toContain('It must be one email address');
  expect((await portal.command('doctor', '--test-mail', 'admin@example.test')).status).toBe(0);
  expect(mail.inbox).toMatchObject([{ to: { text: 'admin@example.test' } }]);
  await mail.close();
});
