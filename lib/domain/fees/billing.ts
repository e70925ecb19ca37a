export const billingKinds = ['invoice', 'receipt', 'credit_note'] as const;

export type BillingKind = (typeof billingKinds)[number];

export const billingLabels: Record<BillingKind, string> = {
  invoice: 'Invoice',
  receipt: 'Receipt',
  credit_note: 'Credit note',
};

const PREFIXES: Record<BillingKind, string> = { invoice: 'INV', receipt: 'RCT', credit_note: 'CN' };

/** `INV-000012`. */
export const billingNumber = ({ kind, number }: { kind: BillingKind; number: number }) =>
  `${PREFIXES[kind]}-${String(number).padStart(6, '0')}`;

export const paymentMethods = ['transfer', 'qr', 'cash', 'cheque', 'card', 'other'] as const;

export type PaymentMethod = (typeof paymentMethods)[number];

export const methodLabels: Record<PaymentMethod, string> = {
  transfer: 'Bank transfer',
  qr: 'QR payment',
  cash: 'Cash',
  cheque: 'Cheque',
  card: 'Card',
  other: 'Other',
};
