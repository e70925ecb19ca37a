import type { Billing, BillingDocument } from '@/lib/contract/endpoints/applicant/billing';
import { billingNumber } from '@/lib/domain/fees/billing';
import type { Taxed } from '@/lib/domain/fees/tax';
import { senToDecimal } from '@/lib/domain/money';
import { toInstant } from '../../platform/context';
import type { Books } from './books';
import type { slipsOf } from './slips';
import type { StoredDocument } from './tables';

export const showAmounts = ({ fee, tax }: Taxed) => ({
  fee: senToDecimal(fee),
  tax: senToDecimal(tax),
  total: senToDecimal(fee + tax),
});

export function showDue({ due, oldestUnpaid: invoice }: Books): Billing['due'] {
  return invoice?.due_on ? { ...showAmounts(due), due_on: invoice.due_on, invoice: billingNumber(invoice) } : null;
}

export function showDocument({ invoices, receipts }: Books, document: StoredDocument): BillingDocument {
  const { id, kind, issued_on, fee_sen, tax_sen } = document;
  const is_credited = [...invoices, ...receipts].some((standing) => standing.id === id && standing.left.fee === 0);
  const payer = document.payer === 'lender' ? 'lender' : undefined;
  const total = senToDecimal(fee_sen + tax_sen);
  return { id, kind, number: billingNumber(document), issued_on, total, is_credited, payer };
}

export const showSlip = ({ id, state, reason, created_at }: Awaited<ReturnType<typeof slipsOf>>[number]) => ({
  id,
  state,
  reason,
  created_at: toInstant(created_at),
});
