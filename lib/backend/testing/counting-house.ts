import { randomUUID } from 'node:crypto';
import { booksOf, clientOf, enableSigning } from './billing';
import { photo } from './files';

const MONTHS = ['2026-04', '2026-05', '2026-06'];

/** What staff do to a case's money, as their screens would send it from the copy that they hold. */
function staffActions({ record, desk }, { pick, between }) {
  const { version, fees, billing, signing } = desk;
  const amount = (most) => (between(1, most * 100) / 100).toFixed(2);
  const terms = {
    ...pick([{ amount: amount(3000) }, { percent: amount(6) }]),
    payer: pick(['client', 'client', 'client', 'lender']),
  };
  const paid = {
    amount: pick([amount(600), billing.to_settle.total]),
    paid_on: `${pick(MONTHS)}-10`,
    above_agreed_fee: true,
    version,
  };
  const receipt = (slip) => ({ key: 'POST /loans/{id}/receipts', body: { ...paid, method: 'cash', slip } });
  const invoice = { key: 'POST /loans/{id}/invoices', body: { bill_to: 'Someone', version } };
  const slip = pick(billing.slips)?.id;
  const payment = pick(fees.payments)?.id;
  const issued = pick(billing.documents.filter(({ kind }) => kind === 'invoice'))?.id;
  const agreement = signing.agreements[0]?.id;
  const move = (status, more) => ({
    key: 'PATCH /loans/{id}/update-status',
    body: { status, comment: 'Because', version, ...more },
  });
  return [
    { key: 'POST /loans/{id}/agreements', body: { ...terms, version } },
    agreement && { key: 'DELETE /loans/{id}/agreements/{agreement}', params: { agreement } },
    { key: 'PUT /loans/{id}/agreed-fee', body: { ...terms, on_paper: pick([true, false]), version } },
    { key: 'PUT /loans/{id}', body: { approved_loan_amount: amount(60_000), version } },
    { key: 'PUT /loans/{id}', body: { fee_collected: amount(900), version } },
    ...[invoice, invoice, invoice, receipt(), receipt()],
    issued && {
      key: 'POST /loans/{id}/invoices/{invoice}/credit',
      params: { invoice: issued },
      body: { reason: 'Wrong' },
    },
    slip && receipt(slip),
    slip && { key: 'POST /loans/{id}/slips/{slip}/recorded', params: { slip } },
    slip && { key: 'POST /loans/{id}/slips/{slip}/turn-down', params: { slip }, body: { reason: 'Not there' } },
    { key: 'POST /loans/{id}/payments', body: paid },
    ...Array(2).fill(payment && { key: 'DELETE /loans/{id}/payments/{payment}', params: { payment } }),
    { key: 'POST /loans/{id}/write-off', body: { reason: 'Waived', version } },
    { key: 'DELETE /loans/{id}/write-off', query: { version } },
    move('loan_disbursed'),
    move(
      pick(['loan_approved', 'in_process_of_fees_collection', 'fees_collected']),
      pick([{}, { fee_collected: amount(900) }]),
    ),
    ...Array(4).fill(record.undo && move(record.undo.status, { undo: true })),
  ].filter(Boolean);
}

function masterActions({ agent, processor, colleague }, id, { pick, between }) {
  return [
    { key: 'PATCH /billing-settings', body: { tax_percent: pick(['', '6', '8']) } },
    { key: 'PATCH /commission-rates', body: { [pick(['lead', 'assignee', 'manager'])]: between(0, 3333) / 100 } },
    { key: 'PATCH /loans/{id}/lead', params: { id }, body: { user_id: pick([agent, colleague]).id } },
    {
      key: 'POST /commissions/{id}/{month}/paid',
      params: { id: pick([agent, processor]).id, month: pick(MONTHS) },
      body: {},
    },
  ];
}

/** Two disbursed cases, HQ and their assignee with a copy of each, and their clients, who keep an old page open too. */
export async function openCountingHouse(firm, chance) {
  const { master, processor, manager, applicant } = firm;
  await enableSigning(firm, { en: '{fee}', ms: '{fee}' });
  await master.call('PUT /commission-rates/branches/{id}', {
    params: { id: manager.branch.id },
    body: { manager_id: manager.id },
  });
  await master.call('PATCH /commission-rates', { body: { lead: '33.33', assignee: '10', manager: '2.5' } });
  const lookAt = async (id, user = master) => ({ record: await user.read(id), desk: await booksOf(user, id).read() });
  const cases = [];
  for (let count = 0; count < 2; count++) {
    const id = await firm.caseAt('loan_disbursed');
    await booksOf(master, id).agree('2000');
    cases.push({ id, client: await clientOf(firm, id), copies: new Map() });
  }
  let serial = 0;

  async function clientAction(one) {
    const { client } = one;
    if ((await client.agreements()).to_sign && !(one.page && chance.oneIn(3))) one.page = await client.signature();
    if (one.page && chance.oneIn(2)) return { key: 'POST /tracking/{token}/agreements/{id}/signature', ...one.page };
    return {
      key: 'POST /tracking/{token}/slips',
      ...client.at(),
      file: await photo('slip.jpg', { width: 64 + serial++ }),
    };
  }

  /** Someone's next write, which can be sent any number of times. */
  async function nextWrite() {
    const headers = { 'idempotency-key': randomUUID() };
    const by = (person, action) => ({ ...action, send: () => person.attempt(action.key, { ...action, headers }) });
    const one = chance.pick(cases);
    if (chance.oneIn(5)) return by(applicant, await clientAction(one));
    if (chance.oneIn(7)) return by(master, chance.pick(masterActions(firm, one.id, chance)));
    const user = chance.pick([master, master, processor]);
    if (!one.copies.has(user) || !chance.oneIn(4)) one.copies.set(user, await lookAt(one.id, user));
    const action = chance.pick(staffActions(one.copies.get(user), chance));
    return by(user, { ...action, params: { id: one.id, ...action.params } });
  }

  return { nextWrite, look: () => Promise.all(cases.map(({ id }) => lookAt(id))) };
}
