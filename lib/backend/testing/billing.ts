import { startingAgreement } from '@/lib/domain/applicant/starting-agreement';
import { tokenIn } from './applicant';
import { deskOf } from './desk';
import { photo } from './files';

export const scribble = [
  [
    [40, 200],
    [120, 60],
    [200, 220],
    [320, 80],
    [520, 180],
  ],
];

export const sen = (decimal) => Math.round(Number(decimal) * 100);

export const total = (amounts) => amounts.reduce((sum, amount) => sum + sen(amount), 0);

export async function enableSigning({ master }, texts = startingAgreement) {
  await master.call('PUT /business', {
    body: { registration_number: '202601000123', address: '8 Jalan Ampang\n50450 Kuala Lumpur' },
  });
  return (await master.call('POST /agreement-texts', { body: texts })).data.id;
}

/** One person's calls on the agreement and the bill of one case. Changes resolve to the status and the answer. */
export function booksOf(person, id) {
  const change = (key, body, params) => person.attempt(key, { params: { id, ...params }, body });
  const desk = deskOf(person, id);
  return {
    ...desk,
    send: (terms) => change('POST /loans/{id}/agreements', terms),
    withdraw: (agreement) => change('DELETE /loans/{id}/agreements/{agreement}', undefined, { agreement }),
    setTerms: (terms) => change('PUT /loans/{id}/agreed-fee', terms),
    invoice: (body = {}) => change('POST /loans/{id}/invoices', body),
    cancelInvoice: (invoice, reason = 'Wrong name') =>
      change('POST /loans/{id}/invoices/{invoice}/credit', { reason }, { invoice }),
    receive: (amount, more) => change('POST /loans/{id}/receipts', { amount, method: 'transfer', ...more }),
    turnDown: (slip, reason) => change('POST /loans/{id}/slips/{slip}/turn-down', { reason }, { slip }),
    /** As `INV 1512.00`, oldest first. */
    papers: async () =>
      (await desk.read()).billing.documents.map(({ number, total }) => `${number.split('-')[0]} ${total}`),
    pdf: async (document) =>
      (await person.call('GET /loans/{id}/billing/{document}', { params: { id, document } })).content,
  };
}

/** The client of a case, once they have entered their IC. */
export async function clientOf({ master, applicant }, id, phone = applicant) {
  const token = tokenIn((await master.call('POST /loans/{id}/tracking-link', { params: { id }, body: {} })).data.url);
  const ic = (await master.read(id)).customer_id_card_no;
  const query = (await phone.call('POST /tracking/{token}/pass', { params: { token }, body: { ic } })).data;
  const at = (params) => ({ params: { token, ...params }, query });
  const agreements = async () => (await phone.call('GET /tracking/{token}/agreements', at())).data;

  /** The request that signs what waits now. */
  async function signature(changes, language = 'en') {
    const { id: agreement, readings } = (await agreements()).to_sign;
    const body = { agreed: true, language, fingerprint: readings[language].fingerprint, strokes: scribble, ...changes };
    return { ...at({ id: agreement }), body };
  }
  const submit = (request) => phone.attempt('POST /tracking/{token}/agreements/{id}/signature', request);
  return {
    token,
    ic,
    at,
    agreements,
    signature,
    submit,
    sign: async (...choices) => submit(await signature(...choices)),
    follow: async () => (await phone.call('GET /tracking/{token}', { params: { token } })).data,
    bill: async () => (await phone.call('GET /tracking/{token}/bill', at())).data,
    sendSlip: async (file) =>
      phone.attempt('POST /tracking/{token}/slips', {
        ...at(),
        file: file ?? (await photo('slip.jpg', { background: 'green' })),
      }),
  };
}

/** A disbursed case of `agent` with `processor`, whose fee is agreed. */
export async function disbursedCase(firm, terms = { amount: '1400' }, changes = undefined) {
  const id = await firm.caseAt('loan_disbursed', changes);
  const books = booksOf(firm.master, id);
  await books.setTerms(terms);
  return { id, books };
}

export async function invoicedCase(firm, terms, changes) {
  const { id, books } = await disbursedCase(firm, terms, changes);
  await books.invoice();
  return { id, books, client: await clientOf(firm, id) };
}

export const settingsVersion = async ({ master }) => (await master.call('GET /business')).data.version;
