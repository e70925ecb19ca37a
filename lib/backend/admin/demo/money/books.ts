import { sql } from 'kysely';
import { addDays, monthBefore, monthOf } from '@/lib/domain/calendar';
import { booksOf } from '../../../applicant/billing/books';
import { issueInvoice } from '../../../applicant/billing/invoices';
import { issueReceipt } from '../../../applicant/billing/receipts';
import { PAID_OUT, selectPaidOut, storeReceivable } from '../../../applicant/billing/receivables';
import { saveLink } from '../../../applicant/tracking/links';
import { asSystem } from '../../../cases/core/change/actor';
import { ledgerOf } from '../../../cases/fees/ledger';
import { earnOn } from '../../../desk/commissions/earn';
import { type Services, today } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';

/** The firm is taken to have begun billing here with these. Older fees are owed or paid without papers. */
const BILLED_CASES = 40;

/** A case at Loan Disbursed is left for someone to invoice. */
async function billNewest(services: Services, tx: Db): Promise<void> {
  const billed = await selectPaidOut(tx)
    .selectAll('cases')
    .where('status_group', 'in', ['fee_in_process', 'fees_collected'])
    .orderBy('position', 'desc')
    .limit(BILLED_CASES)
    .execute();
  const steps: { at: number; run: () => Promise<unknown> }[] = [];
  for (const stored of billed) {
    const issuerAt = (at: number) => ({
      tx,
      after: stored,
      effects: [],
      actor: asSystem({ ...services, now: () => at }, stored.assignee_id),
    });
    const unpaid = { ...stored, fee_sen: 0 };
    steps.push({
      at: stored.paid_out_at,
      async run() {
        const { account, ...books } = await booksOf(tx, unpaid);
        await saveLink(tx, stored.id);
        if (account) await issueInvoice(issuerAt(stored.paid_out_at), { ...books, account });
      },
    });
    for (const payment of await ledgerOf(tx, stored.id)) {
      steps.push({
        at: payment.created_at,
        async run() {
          await issueReceipt(issuerAt(payment.created_at), await booksOf(tx, unpaid), {
            ...payment,
            method: 'transfer',
          });
          await earnOn(tx, payment);
          unpaid.fee_sen += payment.amount_sen;
        },
      });
    }
  }
  // In the order of their days, as their numbers would have been given.
  for (const { run } of steps.sort((a, b) => a.at - b.at)) await run();
  for (const stored of billed) await storeReceivable(tx, stored);
}

async function listOtherReceivables(tx: Db): Promise<void> {
  const balance = sql<number>`agreed_sen - fee_sen - written_off_sen`;
  const owing = selectPaidOut(tx)
    .innerJoin('agreed_fees', 'agreed_fees.case_id', 'cases.id')
    .select(['cases.id', balance.as('balance'), balance.as('uninvoiced'), sql.lit(0).as('tax')])
    .where('cases.status', 'in', PAID_OUT)
    .where(balance, '>', 0);
  await tx
    .insertInto('receivables')
    .columns(['paid_out_at', 'case_id', 'balance_sen', 'uninvoiced_sen', 'invoiced_tax_sen'])
    .expression(owing)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Invoices, receipts and commissions. Every month before the last one has been paid. */
export function seedBooks(services: Services, masterId: number): Promise<void> {
  const lastMonth = monthBefore(today(services));
  return services.transact([], async (tx) => {
    await billNewest(services, tx);
    await listOtherReceivables(tx);
    await tx
      .updateTable('commission_statements')
      .set({ paid_on: addDays(lastMonth.date_from, 6), paid_by: masterId })
      .where('month', '<', monthOf(lastMonth.date_from))
      .execute();
  });
}
