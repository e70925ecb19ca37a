import type { BillingKind } from '@/lib/domain/fees/billing';
import { shareOf } from '@/lib/domain/fees/shares';
import { less, sumOf, type Taxed } from '@/lib/domain/fees/tax';
import { limits } from '@/lib/domain/limits';
import type { StoredCase } from '../../cases/core/tables';
import { accountOf } from '../../cases/fees/account';
import type { Db } from '../../platform/database/database';
import type { StoredDocument } from './tables';

/** An invoice or a receipt, with what credit notes have left of it. */
export type Standing = StoredDocument & { left: Taxed };

export const amountsOf = ({ fee_sen, tax_sen }: StoredDocument): Taxed => ({ fee: fee_sen, tax: tax_sen });

export const documentsOf = (db: Db, caseId: number) =>
  db.selectFrom('billing_documents').selectAll().where('case_id', '=', caseId).orderBy('id').execute();

export function standingOf(documents: StoredDocument[], kind: BillingKind): Standing[] {
  return documents
    .filter((document) => document.kind === kind)
    .map((document) => {
      const credits = documents.filter(({ credits_id }) => credits_id === document.id);
      return { ...document, left: less(amountsOf(document), sumOf(credits.map(amountsOf))) };
    });
}

export const sumLeft = (standing: Standing[]) => sumOf(standing.map(({ left }) => left));

/** Payments settle the oldest invoice first. */
function oldestUnpaid(invoices: Standing[], paid: number): Standing | undefined {
  let invoiced = 0;
  return invoices.find(({ left }) => {
    invoiced += left.fee;
    return invoiced > paid;
  });
}

/** How a case's fee, its invoices and its payments stand to each other. */
export async function booksOf(db: Db, stored: Pick<StoredCase, 'id' | 'fee_sen'>) {
  const account = await accountOf(db, stored);
  const documents = await documentsOf(db, stored.id);
  const { tax_bp } = await db.selectFrom('business').select('tax_bp').executeTakeFirstOrThrow();
  const taxed = (fee: number): Taxed => ({ fee, tax: shareOf(fee, tax_bp) });

  const [invoices, receipts] = [standingOf(documents, 'invoice'), standingOf(documents, 'receipt')];
  const invoiced = sumLeft(invoices);
  const unpaid = less(invoiced, { fee: stored.fee_sen, tax: sumLeft(receipts).tax });
  const due = unpaid.fee > 0 ? { fee: unpaid.fee, tax: Math.max(0, unpaid.tax) } : taxed(0);
  const uninvoiced = taxed(Math.max(0, (account?.balance ?? 0) - due.fee));
  const toInvoice = account ? account.agreed - account.writtenOff - invoiced.fee : 0;
  return {
    account,
    documents,
    invoices,
    receipts,
    invoiced,
    /** Unpaid of the invoices. */
    due,
    oldestUnpaid: oldestUnpaid(invoices, stored.fee_sen),
    /** Unpaid of the rest, with today's tax. */
    uninvoiced,
    /** What a payment settles, in turn. Without an agreed fee, any amount is a fee. */
    payable: [due, uninvoiced, taxed(account ? account.writtenOff : limits.moneySen)],
    /** Negative where more is invoiced than the fee now is. What was paid ahead keeps the tax that came with it. */
    toInvoice: { fee: toInvoice, tax: uninvoiced.tax + Math.max(0, -unpaid.tax) },
  };
}

export type Books = Awaited<ReturnType<typeof booksOf>>;
