import { z } from 'zod';
import { billingKinds } from '../../../domain/fees/billing';
import { hqRoles } from '../../../domain/roles';
import { data, day, done, instant, money, rate } from '../../answers';
import { adds, changesCase, type EndpointTable, edits, guarded, pdfFile, staff } from '../../endpoint';
import { entries, entry, id, month, token, version, versionQuery } from '../../inputs';
import { storedFile } from '../cases/documents';
import { aboveAgreedFee } from '../cases/fees';
import { passQuery } from './tracking';

const document = z.object({
  id: z.int(),
  kind: z.enum(billingKinds),
  number: z.string(),
  issued_on: day,
  /** With the tax. */
  total: money,
  /** Credit notes have taken all of it back. */
  is_credited: z.boolean(),
  /** Absent where it is made out to the client. */
  payer: z.literal('lender').optional(),
});

export type BillingDocument = z.infer<typeof document>;

const amounts = z.object({ fee: money, tax: money, total: money });

/** What is unpaid of the invoices, and the day of the oldest. */
const due = amounts.extend({ due_on: day, invoice: z.string() }).nullable();

const slip = z.object({
  id: z.int(),
  state: z.enum(['waiting', 'confirmed', 'turned_down']),
  reason: z.string().nullable(),
  created_at: instant,
});

/** Part of a case's desk. The lists are oldest first. */
export const billing = z.object({
  due,
  /** What an invoice would now be for. Null before the payout, and where all is invoiced. */
  to_invoice: amounts.extend({ due_on: day, bill_to: z.string().nullable() }).nullable(),
  /** The balance with its tax: what would settle the case. */
  to_settle: amounts,
  /** Whether the client is told where to pay. */
  has_account: z.boolean(),
  /** Today's. */
  tax_percent: rate,
  documents: z.array(document),
  slips: z.array(slip.extend({ file: storedFile })),
});

export type Billing = z.infer<typeof billing>;

const account = {
  bank_name: z.string().nullable(),
  account_name: z.string().nullable(),
  account_number: z.string().nullable(),
  qr_url: z.string().nullable(),
};

const clientBill = z.object({
  due,
  is_overdue: z.boolean(),
  account: z.object(account),
  documents: z.array(document),
  slips: z.array(slip),
});

export type ClientBill = z.infer<typeof clientBill>;

const settings = z.object({
  ...account,
  due_days: z.int(),
  /** Null where no service tax is charged. */
  tax_percent: rate.nullable(),
  tax_number: z.string().nullable(),
  version: z.int(),
});

export type BillingSettings = z.infer<typeof settings>;

const feature = 'billing';
const onCase = { ...changesCase, feature } as const;
const forMaster = { access: ['master'], feature } as const;
const forClient = { access: 'public', feature, query: passQuery } as const;

export const billingEndpoints = {
  'GET /billing-settings': {
    ...forMaster,
    summary: "The firm's account, the days to pay and the service tax",
    answer: data(settings),
  },
  'PATCH /billing-settings': {
    ...edits,
    ...forMaster,
    summary: 'Change them. What is left out stays, and what is issued already does not change',
    body: z.object({
      ...entries('bank_name', 'account_name', 'account_number', 'due_days', 'tax_percent', 'tax_number'),
      version,
    }),
    answer: done,
  },
  'GET /payment-qr': {
    summary: "The firm's payment QR picture",
    access: 'public',
    feature,
    answer: { mediaType: 'image/jpeg' },
  },
  'POST /payment-qr': {
    ...edits,
    ...forMaster,
    summary: 'Set it, from a JPG or PNG',
    query: versionQuery,
    upload: true,
    answer: done,
  },
  'DELETE /payment-qr': { ...edits, ...forMaster, summary: 'Remove it', query: versionQuery, answer: done },
  'POST /loans/{id}/invoices': {
    ...onCase,
    summary: 'Invoice what is not yet invoiced of the fee, once the loan is paid out. Another `total` than that is 409',
    body: z.object({ ...entries('due_on', 'bill_to'), total: money.optional(), version }),
  },
  'POST /loans/{id}/invoices/{invoice}/credit': {
    ...onCase,
    ...guarded,
    summary: 'Cancel an invoice with a credit note. The fee stays owed, and can be invoiced anew',
    params: z.object({ id, invoice: id }),
    body: z.object({ reason: entry }),
  },
  'POST /loans/{id}/receipts': {
    ...onCase,
    summary: 'Record money that was received, tax included, and issue its receipt. With `slip` it confirms that',
    body: z.object({
      ...entries('amount', 'paid_on', 'method', 'reference'),
      slip: id.optional(),
      above_agreed_fee: aboveAgreedFee,
      version,
    }),
  },
  'POST /loans/{id}/slips/{slip}/recorded': {
    ...onCase,
    ...guarded,
    summary: 'Confirm a slip whose money has been recorded without it. Nothing more is booked',
    params: z.object({ id, slip: id }),
  },
  'POST /loans/{id}/slips/{slip}/turn-down': {
    ...onCase,
    ...guarded,
    summary: 'Turn down a payment slip. The client reads the reason',
    params: z.object({ id, slip: id }),
    body: z.object({ reason: entry }),
  },
  'GET /loans/{id}/billing/{document}': {
    summary: 'An invoice, a receipt or a credit note',
    access: staff,
    feature,
    params: z.object({ id, document: id }),
    answer: pdfFile,
  },
  'GET /billing/toExcel': {
    summary: "A month's invoices, receipts, credit notes and tax, for the accountant",
    access: hqRoles,
    feature,
    query: z.object({ month }),
    answer: { mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
  },
  'GET /tracking/{token}/bill': {
    ...forClient,
    summary: 'What the client owes, where to pay it, and their invoices and receipts',
    params: z.object({ token }),
    answer: data(clientBill),
  },
  'GET /tracking/{token}/bill/{document}': {
    ...forClient,
    summary: 'One of those',
    params: z.object({ token, document: id }),
    answer: pdfFile,
  },
  'POST /tracking/{token}/slips': {
    ...adds,
    ...forClient,
    summary: 'Send a payment slip. The same file again counts once',
    params: z.object({ token }),
    upload: true,
    answer: storedFile,
  },
} as const satisfies EndpointTable;
