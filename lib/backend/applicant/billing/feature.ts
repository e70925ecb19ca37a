import { sql } from 'kysely';
import { billingNumber } from '@/lib/domain/fees/billing';
import { KEPT, ofCases } from '../../cases/core/holding';
import { presentUploaded } from '../../cases/documents/upload';
import { changedSetting, downloaded } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import { heldMails } from '../tracking/mail';
import { throughLink } from '../tracking/passes';
import { documentsOf } from './books';
import { billingEvents } from './events';
import { billPapers, downloadOwnDocument, showBill } from './for-client';
import { downloadDocument } from './for-staff';
import { cancelInvoice, createInvoice, creditOvercharge, keepInvoicedPaidOut } from './invoices';
import { invoiceMail, receiptMail } from './mails';
import { followLedger, recordReceived } from './receipts';
import { followReceivable } from './receivables';
import { getQr, getSettings, removeQr, saveSettings, setQr } from './settings';
import { closeRecordedSlip, sendSlip, turnDownSlip } from './slips';
import { followBalance } from './status';
import { exportMonth } from './workbook';

const mails = [invoiceMail, receiptMail];

export const billing = {
  operations: {
    'GET /billing-settings': getSettings,
    'PATCH /billing-settings': saveSettings,
    'GET /payment-qr': getQr,
    'POST /payment-qr': setQr,
    'DELETE /payment-qr': removeQr,
    'POST /loans/{id}/invoices': createInvoice,
    'POST /loans/{id}/invoices/{invoice}/credit': cancelInvoice,
    'POST /loans/{id}/receipts': recordReceived,
    'POST /loans/{id}/slips/{slip}/recorded': closeRecordedSlip,
    'POST /loans/{id}/slips/{slip}/turn-down': turnDownSlip,
    'GET /loans/{id}/billing/{document}': downloadDocument,
    'GET /billing/toExcel': exportMonth,
    'GET /tracking/{token}/bill': showBill,
    'GET /tracking/{token}/bill/{document}': downloadOwnDocument,
    'POST /tracking/{token}/slips': sendSlip,
  },
  replays: { 'POST /tracking/{token}/slips': presentUploaded },
  trail: {
    'GET /tracking/{token}/bill': throughLink('case_opened'),
    'GET /tracking/{token}/bill/{document}': throughLink('downloaded', 'An invoice or a receipt'),
    'PATCH /billing-settings': () => changedSetting('Account and tax'),
    'POST /payment-qr': () => changedSetting('Payment QR picture'),
    'DELETE /payment-qr': () => changedSetting('Payment QR picture removed'),
    'GET /loans/{id}/billing/{document}': async ({ params }, db) =>
      (await documentsOf(db, params.id)).flatMap((document) =>
        document.id === params.document ? downloaded(params.id, billingNumber(document)) : [],
      ),
    'GET /billing/toExcel': ({ query }) => ({ action: 'exported', detail: `Invoices and receipts of ${query.month}` }),
  },
  events: billingEvents,
  tasks: mails,
  async settleCase(change) {
    await keepInvoicedPaidOut(change);
    await followBalance(change);
  },
  async afterStoring(change, payment) {
    if (payment) await followLedger(change, payment);
    if (change.parts.has('agreed_fee') || change.parts.has('write_off')) await creditOvercharge(change);
    await followReceivable(change);
  },
  papersOf: billPapers,
  holdings: {
    billing_documents: {
      rowsOf: ofCases,
      erasure: { personal: null, printed: KEPT, issued_on: KEPT, due_on: KEPT },
      spared: () => sql`true`,
    },
    payment_slips: { rowsOf: ofCases, erasure: 'delete' },
    receivables: { rowsOf: ofCases, erasure: { due_on: KEPT }, internal: true },
    tasks: heldMails(mails),
  },
  impersonal: ['billing_numbers', 'payment_qrs'],
} satisfies Feature;
