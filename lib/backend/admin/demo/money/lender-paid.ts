import { booksOf } from '../../../applicant/billing/books';
import { invoiceNews } from '../../../applicant/billing/events';
import { invoiceWhatIsLeft } from '../../../applicant/billing/invoices';
import { asSystem } from '../../../cases/core/change/actor';
import { changeCase } from '../../../cases/core/change/change-case';
import { feeEvents } from '../../../cases/fees/events';
import { storeTerms, termsDetails } from '../../../cases/fees/terms';
import type { Services } from '../../../platform/context';
import { MINUTE } from '../../../platform/durations';

/** One fee turns out to be the lender's to pay: the client's invoice gets a credit note, and the lender a new one. */
export async function seedLenderPaid(services: Services, masterId: number): Promise<void> {
  const unpaid = await services.db
    .selectFrom('receivables')
    .innerJoin('cases', 'cases.id', 'receivables.case_id')
    .select(['cases.id', 'balance_sen'])
    .where('due_on', 'is not', null)
    .where('cases.fee_sen', '=', 0)
    .orderBy('due_on')
    .executeTakeFirst();
  if (!unpaid) return;
  const master = asSystem({ ...services, now: () => services.now() - MINUTE }, masterId);
  const terms = { fixed_sen: unpaid.balance_sen, rate_bp: null, payer: 'lender' } as const;
  await changeCase(master, { id: unpaid.id }, async (change) => {
    change.log(feeEvents.agreed_fee, { details: termsDetails(terms) });
    await storeTerms(change, terms);
  });
  await changeCase(master, { id: unpaid.id }, async (change) => {
    const { account, ...books } = await booksOf(change.tx, change.before);
    change.touch(invoiceNews);
    if (account) await invoiceWhatIsLeft(change, { ...books, account });
  });
}
