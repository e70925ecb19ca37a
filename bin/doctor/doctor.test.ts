import { expect, test } from 'vitest';
import { PASSWORD as FIRM_PASSWORD, openFirm } from '@/lib/backend/testing/firm';
import { connectTo, openAdapter } from '@/lib/gateway/laravel/testing/adapter';
import { PASSWORD } from '@/lib/gateway/laravel/testing/records';
import { readSettings } from '../settings/settings';
import { checkCalls } from './check-calls';
import { checkSettings } from './check-settings';
import { createExaminer } from './examiner';
import { createFindings } from './findings';

async function examineThrough({ fetch, faults = [] }, login) {
  const lines = [];
  await checkCalls(
    createExaminer(
      fetch,
      faults,
      createFindings((line) => lines.push(line)),
    ),
    login,
  );
  return { lines, failures: lines.filter((line) => line.startsWith('FAIL')) };
}

const examine = ({ url }, login = { email: 'master@demo.test', password: PASSWORD }) =>
  examineThrough(connectTo(url), login);

test.each(['plain', 'resource'])('reads every GET call of a %s backend, and writes nothing', async (dialect) => {
  const { laravel } = await openAdapter({ dialect });
  laravel.loans[0].epf = [laravel.store('a.pdf', '%PDF-1.4')];
  const { lines, failures } = await examine(laravel);
  expect(failures).toEqual([]);
  expect(lines).toContainEqual(expect.stringMatching(/^note +GET \/loans: rows have no customer_id_card_no, /));
  const keys = [...new Set(laravel.requests.map(({ key }) => key))];
  expect(keys.filter((key) => !key.startsWith('GET'))).toEqual(['POST /login', 'POST /logout']);
  expect(keys.filter((key) => key.startsWith('GET') && !/capabilities|storage/.test(key))).toHaveLength(18);
});

test("the portal's own backend fits for every role, with its features", async () => {
  const { portal, apply, master, assistant, manager, agent } = await openFirm();
  await apply();
  for (const { email } of [master, assistant, manager, agent]) {
    const { lines, failures } = await examineThrough(portal.backend, { email, password: FIRM_PASSWORD });
    expect(failures).toEqual([]);
    expect(lines).toEqual(expect.arrayContaining(['ok    GET /documents/{id}', 'ok    GET /business']));
  }
});

test('a login that gives no token is not passed as fitting', async () => {
  const fetch = async ({ method }) => Response.json({ data: method === 'GET' ? { status: 'ok' } : {} });
  expect((await examineThrough({ fetch }, {})).failures).toEqual([expect.stringContaining('POST /login')]);
});

test('names the call and the field that does not fit, and no value', async () => {
  const { laravel } = await openAdapter();
  laravel.loans[0].fee_collected = 'secret';
  laravel.answers['GET /branches'] = () => ({
    data: [
      { id: 1, name: 'HQ' },
      { id: 'two', name: 'Ipoh' },
    ],
  });
  laravel.answers['GET /notifications/unread/count'] = () => ({ count: 1 });
  laravel.answers['GET /assignee'] = () => new Response('<html>');
  expect((await examine(laravel)).failures).toEqual([
    'FAIL  GET /notifications/unread/count: unread_count: must be a whole number',
    'FAIL  GET /loans/{id}: fee_collected: must be an amount',
    'FAIL  GET /branches: data.1.id: must be a whole number',
    'FAIL  GET /assignee: answers with a web page or other text, not with JSON',
  ]);
});

test('says why it cannot begin', async () => {
  const { laravel } = await openAdapter();
  const { failures } = await examine(laravel, { email: 'master@demo.test', password: 'wrong' });
  expect(failures).toEqual(['FAIL  POST /login: is refused with 422, "The provided credentials are incorrect."']);
  await laravel.stop();
  expect((await examine(laravel)).failures).toEqual(['FAIL  GET /health: the connection failed (ECONNREFUSED)']);
});

test('finds settings that are valid and still wrong', () => {
  const lines = [];
  const settings = readSettings({ DATA_DIR: `${import.meta.filename}/data`, LOAN_API_URL: 'http://api.example.com' });
  checkSettings(
    settings,
    createFindings((line) => lines.push(line)),
  );
  expect(lines.map((line) => line.split(':')[0])).toEqual([
    'ok    Settings',
    'FAIL  DATA_DIR',
    'note  APP_URL',
    'note  LOAN_API_URL',
  ]);
});

test("an existing backend's settings are tidied, or refused by name", () => {
  const LOAN_API_URL = 'https://API.example.com/api/';
  const given = { LOAN_API_FILE_ORIGINS: 'https://a.example/, https://b.example:443', LOAN_API_ROLE_IDS: 'manager=2' };
  expect(readSettings({ LOAN_API_URL, ...given }).existingBackend).toMatchObject({
    url: 'https://api.example.com/api',
    fileOrigins: ['https://a.example', 'https://b.example'],
    roleIds: { manager: 2 },
    timeZone: 'Asia/Kuala_Lumpur',
  });
  const bad = {
    LOAN_API_URL: 'https://me:secret@api.example.com',
    LOAN_API_FILE_ORIGINS: 'https://*.example.com',
    LOAN_API_PUBLIC_UPLOAD_PATH: '//other.example',
    LOAN_API_ROLE_IDS: 'boss=1',
    LOAN_API_TIME_ZONE: 'Malaysia',
    BUSINESS_PHONE: '12',
    BACKEND_API: 'on',
  };
  for (const [name, value] of Object.entries(bad)) {
    expect(() => readSettings({ LOAN_API_URL, [name]: value })).toThrow(new RegExp(`^${name} `));
  }
});
