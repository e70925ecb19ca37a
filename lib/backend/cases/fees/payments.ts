import { ApiError, invalidFields } from '@/lib/contract/errors';
import { deskLimits, paymentForm } from '@/lib/domain/desk/forms';
import { limits } from '@/lib/domain/limits';
import { formatRinggit, senToDecimal } from '@/lib/domain/money';
import { problemTexts } from '@/lib/domain/problems';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { changeCase } from '../core/change-case';
import { pastDaysOf, readForm } from '../core/read-form';
import { logEvent } from '../core/record-event';
import { saveCase } from '../core/save';
import type { StoredCase } from '../core/tables';
import { accountOf, paymentsOf } from './account';
import { feeEvents } from './events';

const ringgit = (sen: number) => formatRinggit(senToDecimal(sen));

async function objectionTo(tx: Db, stored: StoredCase, sen: number): Promise<string | undefined> {
  const account = await accountOf(tx, stored);
  if (account && sen > account.unpaid) {
    return `Only ${ringgit(Math.max(0, account.unpaid))} of the agreed fee is unpaid. Check the amount, or raise the fee first`;
  }
  if (stored.fee_sen + sen > limits.moneySen) return problemTexts.money_too_large;
  const isFull = (await paymentsOf(tx, stored.id)).length >= deskLimits.payments;
  return isFull ? `A case can have at most ${deskLimits.payments} payments` : undefined;
}

export const addPayment: Operation<'POST /loans/{id}/payments'> = (context, { params, body }) =>
  changeCase(context, params.id, 'handler', async (tx, stored) => {
    const { amount, paid_on, reference } = readForm(paymentForm(pastDaysOf(context, stored)), body);
    if (body.collected !== undefined && body.collected !== senToDecimal(stored.fee_sen)) {
      const now = ringgit(stored.fee_sen);
      throw new ApiError('conflict', `The fee collected has meanwhile become ${now}. Is this payment already in it?`);
    }
    const objection = await objectionTo(tx, stored, amount);
    if (objection) throw invalidFields({ amount: objection });
    const after = await saveCase(context, tx, stored, { fee_sen: stored.fee_sen + amount }, { paid_on, reference });
    await logEvent(context, tx, after, feeEvents.payment, { details: { sen: amount, day: paid_on } });
  });

export const reversePayment: Operation<'DELETE /loans/{id}/payments/{payment}'> = (context, { params }) =>
  changeCase(context, params.id, 'handler', async (tx, stored) => {
    const payment = (await paymentsOf(tx, stored.id)).find(({ id }) => id === params.payment);
    if (!payment) throw new ApiError('not_found', 'There is no such payment');
    const { id: reverses_id, amount_sen, paid_on } = payment;
    if (payment.is_reversed) throw new ApiError('conflict', 'This payment has already been cancelled');
    if (amount_sen < 0) throw new ApiError('conflict', 'A correction cannot be cancelled. Record a payment instead');
    if (amount_sen > stored.fee_sen) throw new ApiError('conflict', 'A correction has already taken this payment back');
    const after = await saveCase(
      context,
      tx,
      stored,
      { fee_sen: stored.fee_sen - amount_sen },
      { paid_on, reverses_id },
    );
    await logEvent(context, tx, after, feeEvents.payment_reversed, { details: { sen: amount_sen, day: paid_on } });
  });
