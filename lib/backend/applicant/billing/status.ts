import { isPaidOut } from '@/lib/domain/pipeline';
import type { CaseChange } from '../../cases/core/change/case-change';
import { booksOf } from './books';
import { getsReceipt } from './receipts';

/** The last payment closes a case that is billed here, and whatever leaves a balance again opens it. */
export async function followBalance(change: CaseChange): Promise<void> {
  const { tx, after, payment, move, parts } = change;
  if (move || !isPaidOut(after.status) || !(payment || parts.has('agreed_fee') || parts.has('write_off'))) return;
  const books = await booksOf(tx, after);
  if (!books.account) return;
  const isSettled = books.account.balance <= 0;
  if (payment && payment.amount_sen > 0) {
    if (isSettled && getsReceipt(payment, books))
      change.moveTo({ status: 'fees_collected', cancelledFrom: null }, 'step');
  } else if (!isSettled && after.status === 'fees_collected' && books.documents.length > 0) {
    change.moveTo({ status: 'in_process_of_fees_collection', cancelledFrom: null }, 'step');
  }
}
