import { describe, expect, test } from 'vitest';
import { photo } from '@/lib/backend/testing/files';
import { openAdapter } from './testing/adapter';
import { captured, capturedNames } from './testing/captured';

async function answering(key, name) {
  const adapter = await openAdapter();
  adapter.laravel.answers[key] = () => captured(name);
  return adapter;
}

const covered = new Set();
const covering = (...names) => names.map((name) => covered.add(name) && name);

describe('lists', () => {
  const lists = {
    paginate: [2, true],
    simple: [2, true],
    collection: [2, true],
    'collection-simple': [2, true],
    'collection-in-envelope': [2, false],
    'paginate-in-envelope': [1, true],
    empty: [0, false],
  };

  test.each(covering(...Object.keys(lists)))('%s becomes a page whose link keeps the filters', async (name) => {
    const { master } = await answering('GET /loans', name);
    const [count, hasMore] = lists[name];
    const page = await master.call('GET /loans', { query: { search: 'Test', branch: '1,2' } });
    expect(page.data.map((row) => [row.id, row.customer_name, row.is_repeating])).toEqual(
      [
        [1, 'Test 1', true],
        [2, 'Test 2', false],
      ].slice(0, count),
    );
    expect(page.next_page_url).toBe(hasMore ? '/api/loans?branch=1%2C2&page=2&search=Test' : null);
  });

  test.each(Object.keys(lists).slice(0, -1))('the first record of %s is the same case', async (name) => {
    const { master, laravel } = await openAdapter();
    const { data } = await captured(name).json();
    laravel.answers['GET /loans/{id}'] = () => (data.data ?? data)[0];
    const loan = await master.read(1);
    expect(loan).toMatchObject({ fee_collected: '1500.50', employment_joined_date: '2020-03-01', is_repeating: true });
    expect(loan.files).toMatchObject([{ type: 'epf', name: 'a.pdf', kind: 'pdf', url: loan.epf[0] }]);
  });
});

test.each(covering('resource'))('%s is a case with nothing that it did not say', async (name) => {
  const { master } = await answering('GET /loans/{id}', name);
  expect(await master.read(1)).toMatchObject({
    customer_name: 'Test 1',
    employment_joined_date: '2020-03-01',
    created_at: '2026-12-25T08:48:19.000Z',
    approved_loan_amount: '0.00',
    id_card: [],
    lead_name: null,
    is_editable: false,
    comments: [],
  });
});

test.each(covering('notifications'))('%s keep their UUIDs', async (name) => {
  const { master, laravel } = await answering('GET /notifications', name);
  const id = '0417113d-6dfd-479b-9460-b6ffcae0c6d2';
  const data = { message: 'Updated', client_name: 'Test A', status: 'new', loan_id: 1 };
  expect(await master.all('GET /notifications')).toEqual([
    { id, data, read_at: null, created_at: '2026-12-25T08:48:19.000Z' },
  ]);
  await master.call('POST /notifications/{id}/read', { params: { id } });
  expect(laravel.requests.at(-1).url.pathname).toBe(`/api/notifications/${id}/read`);
});

test.each(covering('oddities'))("PHP's %s become a list, zeros and an amount", async (name) => {
  const { master, laravel } = await openAdapter();
  const { emptyMap, filtered, emptySum } = await captured(name).json();
  laravel.answers['GET /loans/{id}/status'] = () => filtered;
  expect((await master.call('GET /loans/{id}/status', { params: { id: 1 } })).data).toEqual(['new', 'submitted']);
  for (const data of [emptyMap, { total_fee_collected: emptySum }]) {
    laravel.answers['GET /loans/overview'] = () => ({ data });
    expect(await master.overview()).toMatchObject({ total_fee_collected: '0.00', total_loans: 0, new: 0 });
  }
});

test.each(covering('200-void'))('%s is a success for a write, and a fault for a read', async (name) => {
  const { master, laravel } = await answering('PUT /loans/{id}', name);
  expect(await master.edit(1, {})).toMatchObject({ status: 200, answer: { data: null } });
  laravel.answers['GET /loans'] = () => captured(name);
  expect((await master.refused('GET /loans')).code).toBe('bad_backend');
});

const OUTAGE = 'The service is not answering properly. Please try again.';

const refusals = {
  401: { code: 'unauthenticated', message: 'Please log in' },
  '401-without-accept': { code: 'bad_backend', message: OUTAGE },
  403: { code: 'forbidden', message: 'This action is unauthorized.' },
  '403-abort': { code: 'forbidden', message: 'You are not allowed to do this' },
  '404-model': { code: 'not_found', message: 'Not found' },
  '404-route': { code: 'not_found', message: 'Not found' },
  419: { code: 'bad_backend', message: OUTAGE },
  422: {
    code: 'invalid',
    message: 'The customer name field is required.',
    errors: { customer_name: ['The customer name field is required.'], epf: ['The epf.0 must be a valid URL.'] },
  },
  429: { code: 'rate_limited', message: 'Too many requests. Please try again in 1 minute.' },
  500: { code: 'bad_backend', message: OUTAGE },
};

test.each(covering(...Object.keys(refusals)))('%s becomes a refusal that is fit to show', async (name) => {
  const { master, laravel } = await answering('PUT /loans/{id}', name);
  const { answer, headers } = await master.edit(1, {});
  expect(answer).toEqual(refusals[name]);
  expect(headers.get('retry-after')).toBe(name === '429' ? '60' : null);
  expect(laravel.requests.at(-1).key).toBe('PUT /loans/{id}');
});

test.each(covering('upload-3mb', 'upload-9mb'))("PHP's limit in %s is a failed upload", async (name) => {
  const { master } = await answering('POST /loans/upload-document', name);
  expect(await master.refused('POST /loans/upload-document', { file: await photo() })).toMatchObject({
    status: captured(name).status,
    message: 'Error uploading file, file is too large or file type invalid',
  });
});

test('every captured answer has a test', () => {
  expect([...covered].sort()).toEqual(capturedNames.sort());
});
