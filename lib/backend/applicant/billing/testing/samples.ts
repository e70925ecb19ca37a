import { booksOf, disbursedCase, invoicedCase, settingsVersion } from '../../../testing/billing';
import { EVERYONE, HQ, SEE_CASE } from '../../../testing/callers';
import { photo } from '../../../testing/files';

const setsQr = async ({ master }, background = 'red') =>
  master.call('POST /payment-qr', { file: await photo('qr.jpg', { background }) });

const setting = { allowed: ['master'], version: settingsVersion };
const forHandlers = { allowed: HQ, forbidden: ['manager', 'agent'] };

const onInvoiced = (requestFor) => async (firm) => {
  const invoiced = await invoicedCase(firm);
  return requestFor({ ...invoiced, document: (await invoiced.books.read()).billing.documents[0].id });
};

export const samples = {
  'GET /billing-settings': { allowed: ['master'] },
  'PATCH /billing-settings': {
    ...setting,
    request: () => ({ body: { bank_name: 'Maybank' } }),
    rival: { bank_name: 'CIMB' },
  },
  'GET /payment-qr': { allowed: EVERYONE, request: (firm) => setsQr(firm).then(() => ({})) },
  'POST /payment-qr': {
    ...setting,
    request: async () => ({ file: await photo() }),
    rival: (firm) => setsQr(firm, 'blue'),
  },
  'DELETE /payment-qr': { ...setting, rival: (firm) => setsQr(firm) },
  'POST /loans/{id}/invoices': {
    ...forHandlers,
    request: async (firm) => ({ params: { id: (await disbursedCase(firm)).id }, body: {} }),
    rival: ({ master }, { params }) => booksOf(master, params.id).agree('1500'),
  },
  'POST /loans/{id}/invoices/{invoice}/credit': {
    ...forHandlers,
    request: onInvoiced(({ id, document }) => ({ params: { id, invoice: document }, body: { reason: 'Wrong name' } })),
    rival: {},
  },
  'POST /loans/{id}/receipts': {
    ...forHandlers,
    request: onInvoiced(({ id }) => ({ params: { id }, body: { amount: '500', method: 'cash' } })),
    rival: {},
  },
  'POST /loans/{id}/slips/{slip}/recorded': {
    ...forHandlers,
    request: onInvoiced(async ({ id, books, client }) => {
      await client.sendSlip();
      await books.pay('500');
      return { params: { id, slip: (await books.read()).billing.slips[0].id } };
    }),
    rival: {},
  },
  'POST /loans/{id}/slips/{slip}/turn-down': {
    ...forHandlers,
    request: onInvoiced(async ({ id, books, client }) => {
      await client.sendSlip();
      return { params: { id, slip: (await books.read()).billing.slips[0].id }, body: { reason: 'Not in the account' } };
    }),
    rival: {},
  },
  'GET /loans/{id}/billing/{document}': {
    allowed: SEE_CASE,
    request: onInvoiced(({ id, document }) => ({ params: { id, document } })),
  },
  'GET /billing/toExcel': { allowed: HQ, request: () => ({ query: { month: '2026-06' } }) },
  'GET /tracking/{token}/bill': { allowed: EVERYONE, request: onInvoiced(({ client }) => client.at()) },
  'GET /tracking/{token}/bill/{document}': {
    allowed: EVERYONE,
    request: onInvoiced(({ client, document }) => client.at({ document })),
  },
  'POST /tracking/{token}/slips': {
    allowed: EVERYONE,
    request: onInvoiced(async ({ client }) => ({ ...client.at(), file: await photo() })),
  },
};
