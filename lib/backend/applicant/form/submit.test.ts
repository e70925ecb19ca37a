import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Firm, openFirm } from '../../testing/firm';
import { HOUR } from '../../testing/portal';

describe('what people type', () => {
  let firm: Firm;
  beforeAll(async () => {
    firm = await openFirm({ shared: true });
  });
  afterAll(() => firm.portal.close());

  const each = (field, stored, entries) => entries.map((entry) => [field, entry, stored ?? entry]);

  test.each([
    ...each('customer_id_card_no', '900101145678', [
      '900101-14-5678',
      '900101145678',
      '900101 14 5678',
      '900101–14–5678 ',
    ]),
    ['customer_id_card_no', '000229-14-5678', '000229145678'],
    ...each('customer_phone', '+60123456789', ['012-345 6789', '+60 12 345 6789', '60123456789', '+60 012 345 6789']),
    ['customer_phone', '011-7224 0000', '+601172240000'],
    ['customer_phone', '03-2161 0000', '+60321610000'],
    ['customer_phone', '+65 8123 4567', '+6581234567'],
    ['employment_office_tel_no', '1300 88 0000', '1300880000'],
    ['employment_hr_tel_no', '03-2161 0000 ext 12', '+60321610000 ext 12'],
    ...each('customer_name', null, ['Devi A/P Raman', "Saa'diah binti Ali", 'Lim @ Adam', '陈美玲', 'கவிதா']),
    ...each('customer_home_address', null, ['<script>"x"</script>\n😀']),
    ['customer_email', ' Siti@Example.COM ', 'siti@example.com'],
    ['disbursement_acc_no', '5140 1234 5678', '514012345678'],
    ['disbursement_acc_no', '0012-3456-78', '0012345678'],
    ['customer_no_of_children', undefined, 0],
    ['customer_nationality', undefined, 'Malaysian'],
    ['customer_religion', '', null],
  ])('%s %j is stored as %j', async (field, entry, stored) => {
    expect((await firm.agent.read(await firm.apply({ [field]: entry })))[field]).toBe(stored);
  });

  test.each([
    ['customer_id_card_no', '010229-14-5678', 'no date 010229'],
    ...['00', '17', '20', '69', '70', '73', '80', '81', '94', '97'].map((code) => [
      'customer_id_card_no',
      `900101-${code}-5678`,
      `no IC has ${code}`,
    ]),
    ['customer_name', '  ', 'fill in'],
    ['customer_name', 'x'.repeat(201), '200'],
    ['customer_home_address', 'x'.repeat(501), '500'],
    ['employment_joined_date', '2005-12-31', '1 Jan 2006'],
    ['employment_joined_date', '2026-06-16', 'after today'],
    ['bank_name', 'Piggy Bank', 'choose'],
    ['consent', false, 'consent'],
    ['notice_version', 2, 'no such version'],
    ['id_card', [], 'ID card'],
    ['epf', ['https://elsewhere.test/a.pdf'], 'no longer available'],
    ['epf', Array(21).fill('/api/documents/a'), 'at most 20'],
  ])('a bad %s is refused by name (%#)', async (field, entry, complaint) => {
    const { status, errors } = await firm.applicant.refused('POST /loans', {
      body: await firm.form({ [field]: entry }),
    });
    expect([status, errors]).toEqual([422, { [field]: [expect.stringContaining(complaint)] }]);
  });
});

test("a case belongs to its lead's branch, starts as new whatever was sent, and keeps the consent", async () => {
  const { portal, agent, apply } = await openFirm();
  const id = await apply({ referral: 'siti aminah', status: 'loan_approved', fee_collected: '5', assignee_id: 1 });
  expect(await agent.read(id)).toMatchObject({
    user_id: agent.id,
    branch_name: 'Ipoh',
    referral: 'SitiAminah',
    status: 'new',
    fee_collected: '0.00',
    assignee_id: null,
    consent_at: '2026-06-15T04:00:00.000Z',
    comments: [{ kind: 'submission', content: 'Application submitted.', user: null, status: 'new' }],
  });
  expect(portal.sql('select privacy_notice_id from cases')).toEqual([{ privacy_notice_id: 1 }]);
});

test('tapping twice, or retrying later, makes one case', async () => {
  const { portal, master, agent, applicant, form } = await openFirm();
  const request = { body: await form(), headers: { 'idempotency-key': 'first' } };
  const [first, second] = await Promise.all([1, 2].map(() => applicant.call('POST /loans', request)));
  expect(second).toEqual(first);
  expect((await applicant.refused('POST /loans', { body: request.body })).errors).toHaveProperty('id_card');

  await portal.restart();
  await master.editUser(agent, { status: 'inactive' });
  expect(await applicant.call('POST /loans', request)).toEqual(first);
  const other = await applicant.refused('POST /loans', {
    ...request,
    body: { ...request.body, customer_name: 'Other' },
  });
  expect([other.status, Object.keys(other.errors)]).toEqual([422, ['idempotency_key']]);
  expect(await master.all('GET /loans')).toHaveLength(1);
});

test('a repeat client is marked, and HQ is told while the earlier case is open', async () => {
  const { master, agent, apply } = await openFirm();
  const warnings = async () => (await master.all('GET /notifications')).map(({ data }) => [data.loan_id, data.message]);
  const first = await apply({ customer_id_card_no: '900101-14-5678' });
  await master.move(first, 'customer_cancelled', { comment: 'Gone' });
  const second = await apply({ customer_id_card_no: '900101145678' });
  expect(await warnings()).toEqual([]);
  const third = await apply({ customer_id_card_no: '900101 14 5678' });
  expect(await warnings()).toEqual([[third, expect.stringContaining('Repeat client')]]);

  const repeats = async () => (await agent.all('GET /my-cases')).filter((row) => row.is_repeating).map((row) => row.id);
  expect(await repeats()).toEqual([third, second]);
  await master.edit(first, { customer_id_card_no: '910101-14-5678' });
  expect(await repeats()).toEqual([third]);
});

test('an address may submit 60 applications an hour, and loses nothing when refused', async () => {
  const { portal, applicant, form, apply } = await openFirm();
  for (let count = 0; count < 60; count++) await apply();
  const body = await form();
  expect(await applicant.refused('POST /loans', { body })).toMatchObject({ status: 429, retryAfter: '3600' });
  portal.wait(HOUR);
  await applicant.call('POST /loans', { body });
});

test('an address may try 120 unknown codes an hour', async () => {
  const { portal, applicant } = await openFirm();
  const verify = (client, ref) => client.attempt('GET /verify-referral', { query: { ref } });
  for (let count = 0; count < 120; count++) {
    expect((await verify(applicant, `Nobody${count}`)).answer.message).toBe('Invalid referral link');
  }
  expect((await verify(applicant, 'SitiAminah')).answer.message).toContain('120 unknown referral links');
  expect((await verify(portal.client({ address: '192.0.2.1' }), 'SitiAminah')).status).toBe(200);
});
