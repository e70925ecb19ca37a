import { describe, expect, test } from 'vitest';
import { photo } from '@/lib/backend/testing/files';
import { answers } from '@/lib/backend/testing/firm';
import { readDate, readInstant } from './shapes/times';
import { openAdapter } from './testing/adapter';
import { captured } from './testing/captured';
import { oldCase } from './testing/records';

async function application(applicant) {
  const { url } = await applicant.upload(await photo(), 'SitiAminah');
  const body = { ...answers, id_card: [url], referral: 'Siti Aminah', consent: true, _method: 'DELETE' };
  return { body, headers: { 'idempotency-key': 'one' } };
}

describe.each(['plain', 'resource'])('in the %s dialect', (dialect) => {
  test('a case goes from the form to the bank', async () => {
    const { applicant, master, logIn, laravel } = await openAdapter({ dialect });
    await applicant.call('POST /loans', await application(applicant));
    expect(laravel.loans[1]).toMatchObject({
      customer_id_card_no: '900101145678',
      customer_nationality: 'Malaysian',
      referral: 'SitiAminah',
      id_card: [`${laravel.origin}/storage/1/image.jpg`],
      epf: [],
    });

    const agent = await logIn('agent');
    expect((await agent.call('GET /loans/{id}/status', { params: { id: 2 } })).data).toContain('submitted');
    await agent.move(2, 'submitted', { comment: 'Complete', from: 'new' });
    expect((await agent.read(2)).rights).toMatchObject({ edit: true, assign: false, jump: false });
    expect(await master.read(2)).toMatchObject({ quick_assign: true, rights: { assign: true } });
    await master.assign(2, { id: 2 });
    await master.move(2, 'proceed_to_agreement');

    const loan = await master.read(2);
    expect(loan).toMatchObject({
      lead_name: 'Siti Aminah',
      assignee_name: 'Mei Ling',
      employment_joined_date: '2019-03-01',
    });
    expect(loan.comments).toMatchObject([
      { kind: 'status', status: 'proceed_to_agreement', content: '' },
      { kind: 'status', status: 'submitted', content: 'Complete', user: { name: 'Siti Aminah' } },
    ]);
    expect((await master.read(1)).created_at).toBe('2026-01-05T02:00:00.000Z');
    expect(await master.overview()).toMatchObject({
      total_loans: 2,
      new: 1,
      others: 1,
      total_fee_collected: '1500.50',
    });
    expect(await agent.call('GET /notifications/unread/count')).toEqual({ unread_count: 2 });
    await agent.call('POST /notifications/read/all');
    expect((await agent.all('GET /notifications')).map((item) => item.read_at)).not.toContain(null);
  });

  test('an edit changes what it names and nothing else, however often it is saved', async () => {
    const { master, laravel } = await openAdapter({ dialect });
    const [stored] = laravel.loans;
    stored.epf = [`${laravel.origin}/storage/a b.pdf?v=1`, 'https://elsewhere.example/b.pdf'];
    const before = structuredClone(stored);

    for (const body of [await master.read(1), { mother_name: ' Salmah ' }, {}]) {
      expect((await master.edit(1, body)).status).toBe(200);
    }
    expect((await master.edit(1, { ...(await master.read(1)), approved_loan_amount: 'RM 7,000.5' })).status).toBe(200);
    expect(stored).toEqual({ ...before, mother_name: 'Salmah', approved_loan_amount: '7000.50' });
  });

  test('a list pages to its end with its filters', async () => {
    const { master, laravel } = await openAdapter({ dialect });
    for (let id = 2; id <= 40; id++) laravel.loans.push(oldCase(id, { branch_id: 2 + (id % 2) }));
    const rows = await master.all('GET /loans', { branch: '2', status_group: 'total_loans', cursor: '9' });
    expect(rows).toHaveLength(21);
    expect(laravel.requests.at(-1).query).toEqual({ branch: '2', page: '2' });
  });
});

describe('an edit', () => {
  test('is refused when the case changed meanwhile, is locked or has a bad entry', async () => {
    const { master, laravel } = await openAdapter();
    const read = await master.read(1);
    laravel.loans[0].fee_collected = '2000.00';
    expect((await master.edit(1, read)).status).toBe(409);
    const { answer } = await master.edit(1, { customer_phone: '12', fee_collected: '7,50' });
    expect(Object.keys(answer.errors)).toEqual(['customer_phone', 'fee_collected']);
    laravel.loans[0].locked = true;
    expect((await master.edit(1, {})).status).toBe(403);
    expect(laravel.received('PUT /loans/{id}')).toEqual([]);
  });

  test('does not send back as empty what the backend did not show', async () => {
    const { master, laravel } = await openAdapter();
    laravel.answers['GET /loans/{id}'] = () => ({ id: 1, customer_name: 'Ali', is_editable: '1' });
    await master.edit(1, { ...(await master.read(1)), customer_name: 'Ali bin Abu' });
    expect(laravel.offences.splice(0)).toEqual(['PUT /loans/{id}: body customer_name']);
  });

  test.each([{ fee_collected: 'a lot' }, { epf: '["cut off' }, { epf: [{ path: 'a.pdf' }] }])(
    'never overwrites a value that it cannot read: %j',
    async (odd) => {
      const { master, laravel, faults } = await openAdapter();
      Object.assign(laravel.loans[0], odd);
      expect((await master.edit(1, {})).status).toBe(502);
      expect(faults).toMatchObject([{ call: 'GET /loans/{id}', reason: expect.stringContaining(Object.keys(odd)[0]) }]);
      expect(laravel.received('PUT /loans/{id}')).toEqual([]);
    },
  );
});

test('a status change is refused when the case has moved, or when it asks for what the backend lacks', async () => {
  const { master, laravel } = await openAdapter();
  expect((await master.move(1, 'appeal', { from: 'loan_rejected' })).status).toBe(409);
  expect((await master.move(1, 'submitted', { undo: true })).status).toBe(422);
  expect((await master.move(1, 'submitted', { fee_collected: '5' })).status).toBe(422);
  const nobody = { params: { id: 1 }, body: { assignee_id: null } };
  expect((await master.refused('PATCH /loans/{id}/assign-case', nobody)).status).toBe(422);
  expect(laravel.loans[0].status).toBe('new');
});

test('a submission that is sent twice makes one case, and a failed one can be sent again', async () => {
  const { applicant, laravel } = await openAdapter();
  const call = await application(applicant);
  laravel.answers['POST /loans'] = () => captured('500');
  await applicant.refused('POST /loans', call);
  laravel.answers = {};
  const twice = await Promise.all([applicant.call('POST /loans', call), applicant.call('POST /loans', call)]);
  expect([...twice, await applicant.call('POST /loans', call)]).toEqual(Array(3).fill({ data: { id: 2 } }));
  expect(laravel.loans).toHaveLength(2);
});

test('a retry joins the submission that timed out', async () => {
  const { applicant, laravel } = await openAdapter();
  const call = await application(applicant);
  let finish = null;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  laravel.answers['POST /loans'] = (request, usual) => finished.then(() => usual(request));
  const longAgo = { ...call, headers: { ...call.headers, 'x-started-at': '1' } };
  expect((await applicant.refused('POST /loans', longAgo)).code).toBe('timeout');
  finish();
  expect(await applicant.call('POST /loans', call)).toEqual({ data: { id: 2 } });
  expect(laravel.received('POST /loans')).toHaveLength(1);
});

test('an application is checked before it is sent', async () => {
  const { applicant } = await openAdapter();
  const body = { ...answers, customer_id_card_no: '1', referral: 'SitiAminah', consent: true };
  expect(Object.keys((await applicant.refused('POST /loans', { body })).errors)).toEqual([
    'customer_id_card_no',
    'id_card',
  ]);
});

test('only a refusal makes a referral invalid', async () => {
  const { applicant, laravel } = await openAdapter();
  const codeFor = async (ref) => (await applicant.attempt('GET /verify-referral', { query: { ref } })).answer.code;
  expect([await codeFor('Siti Aminah'), await codeFor('Nobody')]).toEqual([undefined, 'invalid_referral']);
  laravel.answers['GET /verify-referral'] = () => ({ valid: false });
  expect(await codeFor('Nobody')).toBe('invalid_referral');
  laravel.answers['GET /verify-referral'] = () => new Response('<h1>Not Found</h1>', { status: 404 });
  expect(await codeFor('Nobody')).toBe('bad_backend');
});

test.each([
  [
    { loan_approved: 2, loan_agreement_signed: '3', on_hold: 1 },
    { approved: 5, others: 1, total_loans: 6 },
  ],
  [
    { approved: 5, loan_approved: 2, total_loans: 9 },
    { approved: 5, others: 0, total_loans: 9 },
  ],
  [
    { total_fee_collected: '1,500.5', total_approved_loan_amount: 0.1 + 0.2 },
    { total_fee_collected: '1500.50', total_approved_loan_amount: '0.30' },
  ],
])('the overview %j is keyed by card', async (data, expected) => {
  const { master, laravel } = await openAdapter();
  laravel.answers['GET /loans/overview'] = () => ({ data });
  expect(await master.overview()).toMatchObject(expected);
});

test('what the backend lacks degrades quietly', async () => {
  const { master, laravel } = await openAdapter();
  laravel.loans[0].status = 'on_hold';
  laravel.answers['GET /users/{id}'] = () => captured('403');
  expect(await master.read(1)).toMatchObject({ status: 'on_hold', lead_name: 'User #4' });
  expect(await master.all('GET /customers')).toMatchObject([{ customer_name: 'Customer 1', customer_phone: null }]);
  expect((await master.call('GET /capabilities')).data.features).toEqual([]);
  for (const key of ['POST /loans/{id}/notes', 'PUT /branches/{id}', 'GET /setup', 'POST /setup', 'GET /business']) {
    expect((await master.refused(key, { params: { id: 1 } })).code).toBe('not_found');
  }
});

test('customers are one row per IC within a page, and their link leads to customers', async () => {
  const { master, laravel } = await openAdapter();
  const data = ['900101-14-5678', '900101145678', null, null].map((ic, id) => ({ id, customer_id_card_no: ic }));
  laravel.answers['GET /loans'] = () => ({ data, links: { next: 'yes' } });
  const page = await master.call('GET /customers');
  expect([page.data.map((row) => row.id), page.next_page_url]).toEqual([[0, 2, 3], '/api/customers?page=2']);
});

test('the business and its notice come from the settings', async () => {
  const { applicant } = await openAdapter({ business: { name: 'Teguh Advisory', email: 'hello@teguh.test' } });
  const { data } = await applicant.call('GET /business');
  for (const notice of [data.privacy_notice.en, data.privacy_notice.ms])
    expect(notice).toMatch(/^Teguh Advisory.*hello@teguh\.test/s);
});

test.each([
  '2020-03-01',
  '2020-03-01 00:00:00',
  '2020-02-29T16:00:00.000000Z',
  '2020-03-01T00:00:00.000000Z',
  '2020-03-01T00:00:00+08:00',
])('%s is 1 March', (written) => {
  expect(readDate(written, 'Asia/Kuala_Lumpur')).toBe('2020-03-01');
});

test("a time without a zone is the backend's, and no time is null", () => {
  expect(readInstant('2026-01-05 10:00:00', 'UTC')).toBe('2026-01-05T10:00:00.000Z');
  for (const written of ['0000-00-00 00:00:00', '2 days ago', null]) expect(readInstant(written, 'UTC')).toBeNull();
});

test.each([
  ['resource', 16],
  ['plain', undefined],
])('in the %s dialect a long list has the total %s, and a short one its length', async (dialect, total) => {
  const { master, laravel } = await openAdapter({ dialect });
  expect((await master.call('GET /loans')).total).toBe(1);
  for (let id = 2; id <= 16; id++) laravel.loans.push(oldCase(id));
  expect((await master.call('GET /loans')).total).toBe(total);
});

test('a row tells of its people and amount what the backend does, and no more', async () => {
  const { master, laravel } = await openAdapter();
  const told = { user: { id: 4, name: 'Siti' }, assignee: { id: 2, name: 'Mei' }, approved_loan_amount: '1,500.5' };
  laravel.answers['GET /loans'] = () => ({ data: [{ id: 3, ...told }, { id: 2, assignee_id: null }, { id: 1 }] });
  const rows = await master.all('GET /loans');
  expect(rows.map((row) => [row.lead_name, row.assignee_id, row.assignee_name, row.amount])).toEqual([
    ['Siti', 2, 'Mei', '1500.50'],
    [undefined, null, undefined, undefined],
    [undefined, undefined, undefined, undefined],
  ]);
});

test('an assignment from an old list leaves the assignee that a colleague has chosen', async () => {
  const { master, laravel } = await openAdapter();
  await master.assign(1, { id: 2 });
  const assign = (from) =>
    master.attempt('PATCH /loans/{id}/assign-case', { params: { id: 1 }, body: { assignee_id: 1, from } });
  expect([(await assign(null)).status, laravel.loans[0].assignee_id]).toEqual([409, 2]);
  expect([(await assign(2)).status, laravel.loans[0].assignee_id]).toEqual([200, 1]);
});
