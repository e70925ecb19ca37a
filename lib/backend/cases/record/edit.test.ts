import { afterAll, beforeAll, expect, test } from 'vitest';
import { pdf, photo } from '../../testing/files';
import { type Firm, openFirm } from '../../testing/firm';

let firm: Firm;
beforeAll(async () => {
  firm = await openFirm({ shared: true, rateLimits: false });
});
afterAll(() => firm.portal.close());

const edits = {
  details: () => ({ employment_position: 'Buyer' }),
  ic: () => ({ customer_id_card_no: '770707-07-7777' }),
  bank: () => ({ disbursement_acc_no: '999999' }),
  money: () => ({ fee_collected: '10' }),
  add: async (user) => ({ epf: [(await user.upload(await pdf())).url] }),
  remove: () => ({ pay_slip: [] }),
};
const ALL = Object.keys(edits);

test.each([
  ['agent', 'new', ['details', 'ic', 'bank', 'add', 'remove']],
  ['manager', 'new', ['details', 'ic', 'bank', 'add', 'remove']],
  ['agent', 'submitted', ['add']],
  ['agent', 'customer_agreed_proceed_contact_customer', ['details', 'add']],
  ['manager', 'pending_for_documents', ['details', 'add']],
  ['agent', 'processing_under_bank', ['add']],
  ['agent', 'customer_cancelled', ['details', 'add']],
  ['agent', 'fees_collected', []],
  ['processor', 'loan_disbursed', ALL],
  ['hqManager', 'submitted', ALL],
  ['processor', 'fees_collected', []],
  ['assistant', 'fees_collected', ALL],
])('%s at %s may change %j', async (name, status, allowed) => {
  const user = firm.people[name];
  const id = await firm.caseAt(status, { pay_slip: [(await firm.applicant.upload(await pdf(), 'SitiAminah')).url] });
  expect((await user.read(id)).is_editable).toBe(allowed.includes('details'));
  for (const [what, edit] of Object.entries(edits)) {
    expect((await user.edit(id, await edit(user))).status, what).toBe(allowed.includes(what) ? 200 : 403);
  }
});

test('rights add up for a lead who is also the assignee', async () => {
  const id = await firm.caseAt('processing_under_bank', { referral: firm.processor.referral_code });
  expect((await firm.processor.edit(id, { ...edits.ic(), ...edits.money() })).status).toBe(200);
});

test('a case sent back as it was read, or in other spelling, has not changed', async () => {
  const id = await firm.caseAt('fees_collected');
  const before = await firm.agent.read(id);
  const respelled = { customer_phone: '60 12 345 6789', fee_collected: 'RM 0', status: 'new', user_id: 1 };
  expect((await firm.agent.edit(id, { ...before, ...respelled })).status).toBe(200);
  expect(await firm.agent.read(id)).toEqual(before);
});

test('an old case with values that the form would refuse can still be saved', async () => {
  const id = await firm.apply();
  const old = "employment_joined_date = '1999-01-01', customer_id_card_no = '010229145678', mother_name = null";
  firm.portal.sql(`update cases set ${old} where id = ?`, id);
  const shown = { ...(await firm.agent.read(id)), customer_id_card_no: '010229-14-5678', mother_name: '' };
  expect((await firm.agent.edit(id, { ...shown, employment_position: 'Buyer' })).status).toBe(200);
  const { answer } = await firm.agent.edit(id, { customer_name: '', customer_phone: '12', id_card: [] });
  expect(Object.keys(answer.errors)).toEqual(['customer_name', 'customer_phone', 'id_card']);
});

test('of two edits to one version the second gets 409, and a note is no new version', async () => {
  const id = await firm.apply();
  const { version } = await firm.agent.read(id);
  await firm.manager.note(id, 'Seen');
  const saves = ['One', 'Two'].map((customer_name) => firm.agent.edit(id, { version, customer_name }));
  expect((await Promise.all(saves)).map(({ status }) => status).sort()).toEqual([200, 409]);
});

test.each([
  ['7,000', '7000.00'],
  ['RM 7,000.5', '7000.50'],
  ['1234.567', '1234.56'],
  [0.29, '0.29'],
  ['99,999,999.99', '99999999.99'],
  ['7,50', null],
  ['-5', null],
  ['1e5', null],
  ['100,000,000', null],
])('the amount %j gives %j', async (approved_loan_amount, stored) => {
  const id = await firm.apply();
  const { answer } = await firm.master.edit(id, { approved_loan_amount });
  expect(Object.keys(answer.errors ?? {})).toEqual(stored ? [] : ['approved_loan_amount']);
  expect((await firm.master.read(id)).approved_loan_amount).toBe(stored ?? '0.00');
});

test('the log names the fields and gives money in full, and each change of the fee is a payment', async () => {
  const { master, portal } = firm;
  const id = await firm.apply();
  await master.edit(id, {
    customer_name: 'Aida',
    bank_name: 'RHB',
    fee_collected: '1,500',
    ...(await edits.add(master)),
  });
  await master.edit(id, { fee_collected: '1,200', epf: [] });
  expect((await master.read(id)).comments.map(({ content }) => content)).toEqual([
    'Fee collected changed from RM 1,500.00 to RM 1,200.00.\nRemoved 1 file from EPF document.',
    'Changed Full name and Bank.\nFee collected changed from RM 0.00 to RM 1,500.00.\nAdded 1 file to EPF document.',
    'Application submitted.',
  ]);
  expect(JSON.stringify(portal.sql('select * from case_events where case_id = ?', id))).not.toMatch(/Aida|Nurul/);
  expect(portal.sql('select amount_sen, paid_on from fee_payments where case_id = ?', id)).toEqual([
    { amount_sen: 150_000, paid_on: '2026-06-15' },
    { amount_sen: -30_000, paid_on: '2026-06-15' },
  ]);
});

test('whoever sees a case may add a note of up to 5,000 characters', async () => {
  const id = await firm.caseAt('fees_collected');
  await firm.agent.note(id, '<b>"Thanks"</b>\n😀');
  const [latest] = (await firm.master.read(id)).comments;
  expect(latest).toMatchObject({ kind: 'note', content: '<b>"Thanks"</b>\n😀', user: { name: 'Siti Aminah' } });
  const long = await firm.agent.refused('POST /loans/{id}/notes', {
    params: { id },
    body: { content: 'x'.repeat(5001) },
  });
  expect(long.message).toContain('5000');
});

test('an edit from an old copy goes through beside a newer one, and names what it would overwrite', async () => {
  const { master, agent, apply } = await openFirm();
  const id = await apply();
  const { version } = await agent.read(id);
  await master.edit(id, { mother_name: 'Halimah', employment_position: 'Buyer' });
  expect((await agent.edit(id, { customer_home_address: '1 Jalan Baru', version })).status).toBe(200);
  expect((await agent.edit(id, { mother_name: 'Salmah', employment_position: 'Clerk', version })).answer.message).toBe(
    "Mother's name is now Halimah\nPosition is now Buyer",
  );

  await master.move(id, 'submitted');
  const { url } = await agent.upload(await photo());
  expect((await agent.edit(id, { emergency_contact_name: 'Ali', version })).answer).toMatchObject({
    code: 'conflict',
    message: 'This case has meanwhile moved to Submit To HQ',
  });
  expect((await agent.edit(id, { pay_slip: [url], version })).status).toBe(200);
  expect(await agent.read(id)).toMatchObject({
    mother_name: 'Halimah',
    customer_home_address: '1 Jalan Baru',
    pay_slip: [url],
  });
});
