import { randomUUID } from 'node:crypto';
import { trackedCase } from './applicant';
import { deskOf } from './desk';
import { photo } from './files';

const BANKS = ['Maybank', 'CIMB', 'RHB', 'HSBC'];
const FIELDS = ['employment_position', 'mother_name'];

const answerOf = ({ outcome, offer_answer, offer_amount }) => [outcome, offer_answer, offer_amount].join();

/** Every value of a case that a write could take away, by name. */
export function valuesOf({ record, desk: { submissions, fees, follow_up } }) {
  return {
    ...Object.fromEntries(FIELDS.map((name) => [name, record[name]])),
    status: record.status,
    approved: record.approved_loan_amount,
    collected: fees.collected,
    agreed: fees.agreed,
    follow_up: follow_up?.note,
    ...Object.fromEntries(record.pay_slip.map((url) => [`file ${url}`, true])),
    ...Object.fromEntries(submissions.map(({ id, reference }) => [`reference ${id}`, reference])),
    ...Object.fromEntries(submissions.map((submission) => [`answer ${submission.id}`, answerOf(submission)])),
    ...Object.fromEntries(fees.payments.map(({ id, is_reversed }) => [`payment ${id}`, is_reversed])),
    ...Object.fromEntries(record.comments.map(({ id }) => [`log ${id}`, true])),
  };
}

/**
 * What staff do, as their screens would send it from the copy that they hold. `changes` matches the names of the values
 * that it may alter, `sets` are values that it must leave behind, and `isBankNews` says that the status has to follow.
 */
function staffActions({ record, desk, next }, { pick, between }, unique) {
  const { version } = desk;
  const submission = pick(desk.submissions);
  const payment = pick(desk.fees.payments);
  const field = pick(FIELDS);
  const amount = `${between(1, 9) * 100}.00`;
  const offer = (offer_answer) => ({ outcome: 'approved', offer_amount: `${between(10, 90)}000.00`, offer_answer });
  const answer = pick([
    { outcome: 'rejected', reason: 'No' },
    { outcome: 'withdrawn' },
    offer('undecided'),
    offer('accepted'),
    offer('accepted'),
    offer('declined'),
  ]);
  const bankNews = { changes: /^(answer|status|approved)/, isBankNews: true };
  const onSubmission = (method, request) =>
    submission && {
      key: `${method} /loans/{id}/submissions/{submission}`,
      params: { submission: submission.id },
      ...bankNews,
      ...request,
    };
  const move = (status, more, changes = /^(answer|status|approved)/) =>
    status && {
      key: 'PATCH /loans/{id}/update-status',
      body: { status, comment: 'Because', version, ...more },
      changes,
    };
  const onward = next.filter((status) => !/^(drop|customer)_/.test(status));

  return [
    {
      key: 'PUT /loans/{id}',
      body: { [field]: unique, version },
      changes: new RegExp(field),
      sets: { [field]: unique },
    },
    { key: 'PUT /loans/{id}', body: { pay_slip: record.pay_slip.slice(1), version }, changes: /^file/ },
    {
      key: 'PUT /loans/{id}',
      body: { fee_collected: amount, version },
      changes: /^collected/,
      sets: { collected: amount },
    },
    {
      key: 'PUT /loans/{id}',
      body: { approved_loan_amount: amount, version },
      changes: /^approved/,
      sets: { approved: amount },
    },
    { key: 'POST /loans/{id}/notes', body: { content: unique } },
    {
      key: 'PUT /loans/{id}/follow-up',
      body: { date: '2026-07-01', note: unique, version },
      changes: /^follow_up/,
      sets: { follow_up: unique },
    },
    { key: 'DELETE /loans/{id}/follow-up', query: { version }, changes: /^follow_up/, sets: { follow_up: undefined } },
    { key: 'POST /loans/{id}/submissions', body: { bank: pick(BANKS), version }, ...bankNews },
    { key: 'POST /loans/{id}/submissions', body: { bank: pick(BANKS), ...answer, version }, ...bankNews },
    onSubmission('PATCH', { body: { ...answer, version } }),
    onSubmission('PATCH', { body: { ...answer, version } }),
    onSubmission('PATCH', {
      body: { reference: unique, version },
      changes: /^(reference|status)/,
      sets: { [`reference ${submission?.id}`]: unique },
    }),
    onSubmission('DELETE', { query: { version }, changes: /^(answer|reference|status|approved)/ }),
    move(pick(onward)),
    move(pick(onward)),
    move(pick(next)),
    move(pick(onward), { fee_collected: amount }, /^(answer|status|approved|collected)/),
    record.rights.jump && move(pick(['processing_under_bank', 'loan_disbursed'])),
    record.undo && move(record.undo.status, { undo: true }, /^(answer|reference|status|approved|collected|payment)/),
    { key: 'PUT /loans/{id}/agreed-fee', body: { amount: `${between(2, 5)}000`, version }, changes: /^agreed/ },
    { key: 'POST /loans/{id}/payments', body: { amount, version }, changes: /^collected/ },
    payment && {
      key: 'DELETE /loans/{id}/payments/{payment}',
      params: { payment: payment.id },
      changes: /^(collected|payment)/,
    },
    { key: 'POST /loans/{id}/write-off', body: { reason: 'Waived', version } },
  ].filter(Boolean);
}

/** One case at a bank's door, HQ and its assignee with a copy each, and its applicant, who has been asked for pay slips. */
export async function openOffice(firm, chance) {
  const { master, processor, applicant } = firm;
  const { id, token, ask } = await trackedCase(firm);
  await master.assign(id, processor);
  await master.move(id, 'documents_submitted', { comment: 'Placed' });
  const request = await ask(['pay_slip']);

  async function look(user = master) {
    const next = (await user.call('GET /loans/{id}/status', { params: { id } })).data;
    return { record: await user.read(id), desk: await deskOf(user, id).read(), next };
  }

  const copies = new Map([
    [master, await look(master)],
    [processor, await look(processor)],
  ]);
  let serial = 0;

  /** Someone's next write, which can be sent any number of times. */
  async function nextWrite() {
    const headers = { 'idempotency-key': randomUUID() };
    if (chance.oneIn(8)) {
      const file = await photo('slip.jpg', { width: 64 + serial++ });
      const key = 'POST /tracking/{token}/requests/{id}';
      return { key, send: () => applicant.attempt(key, { params: { token, id: request }, file, headers }) };
    }
    const user = chance.pick([master, processor]);
    if (chance.oneIn(2)) copies.set(user, await look(user));
    const copy = copies.get(user);
    const actions = staffActions(copy, chance, `Text ${serial++}`);
    // An undo is on offer only until something follows.
    const action = (chance.oneIn(2) && actions.find(({ body }) => body?.undo)) || chance.pick(actions);
    const send = () => user.attempt(action.key, { ...action, params: { id, ...action.params }, headers });
    return { ...action, seen: valuesOf(copy), send };
  }

  return { id, look, nextWrite };
}
