import { feeEvents } from '../../cases/fees/events';
import type { Db } from '../../platform/database/database';
import { paperMail } from '../tracking/mail';
import { billingEvents } from './events';

/** The day by which the client was to pay their oldest unpaid invoice. */
export async function clientsDueDay(db: Db, caseId: number) {
  const owed = await db
    .selectFrom('receivables')
    .innerJoin('agreed_fees', 'agreed_fees.case_id', 'receivables.case_id')
    .select('due_on')
    .where('receivables.case_id', '=', caseId)
    .where('payer', '=', 'client')
    .executeTakeFirst();
  return owed?.due_on ?? undefined;
}

const slipIn = (state: 'waiting' | 'confirmed') => (db: Db, case_id: number) =>
  db
    .selectFrom('payment_slips')
    .select('id')
    .where((eb) => eb.and({ case_id, state }))
    .executeTakeFirst();

export const waitingSlip = slipIn('waiting');

export const invoiceMail = paperMail('invoice', [billingEvents.invoice, billingEvents.slip_turned_down], clientsDueDay);

export const receiptMail = paperMail('receipt', [feeEvents.payment], slipIn('confirmed'));
