import type { Billing } from '@/lib/contract/endpoints/applicant/billing';
import { addDays } from '@/lib/domain/calendar';
import { sumOf } from '@/lib/domain/fees/tax';
import { senToDecimal } from '@/lib/domain/money';
import { isPaidOut } from '@/lib/domain/pipeline';
import { openCase } from '../../cases/core/access';
import type { StoredCase } from '../../cases/core/tables';
import { presentFile } from '../../cases/documents/stored-files';
import { readSettings } from '../../firm/business/settings';
import { type Operation, type Services, today } from '../../platform/context';
import { booksOf, documentsOf } from './books';
import { lenderOf } from './issue';
import { documentResponse } from './paper';
import { showAmounts, showDocument, showDue, showSlip } from './present';
import { slipsOf } from './slips';

export async function billingOf(services: Services, stored: StoredCase): Promise<Billing> {
  const { db } = services;
  const books = await booksOf(db, stored);
  const { due_days, account_number, payment_qr_hash, tax_bp } = await readSettings(db);
  const toInvoice = async () => ({
    ...showAmounts(books.toInvoice),
    due_on: addDays(today(services), due_days),
    bill_to: books.account?.terms.payer === 'lender' ? await lenderOf(db, stored.id) : stored.customer_name,
  });
  return {
    due: showDue(books),
    to_invoice: isPaidOut(stored.status) && books.toInvoice.fee > 0 ? await toInvoice() : null,
    to_settle: showAmounts(sumOf([books.due, books.uninvoiced])),
    has_account: Boolean(account_number || payment_qr_hash),
    tax_percent: senToDecimal(tax_bp),
    documents: books.documents.map((document) => showDocument(books, document)),
    slips: (await slipsOf(db, stored.id)).map((slip) => ({
      ...showSlip(slip),
      file: presentFile({ ...slip, id: slip.file_id }),
    })),
  };
}

export const downloadDocument: Operation<'GET /loans/{id}/billing/{document}'> = async (context, { params }) => {
  await openCase(context.db, context.caller, params.id);
  return documentResponse(context, await documentsOf(context.db, params.id), params.document);
};
