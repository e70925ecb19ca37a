import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { deskLimits, paymentForm } from '@/lib/domain/desk/forms';
import { limits } from '@/lib/domain/limits';
import { formatSen, senToDecimal } from '@/lib/domain/money';
import { problemTexts } from '@/lib/domain/problems';
import type { Operation } from '../../platform/context';
import { isNewer } from '../../platform/versions';
import { asUser } from '../core/change/actor';
import type { CaseChange, NewPayment } from '../core/change/case-change';
import { changeCase } from '../core/change/change-case';
import { pastDaysOf, readForm } from '../core/read-form';
import { paymentsOf } from './account';
import { feeEvents } from './events';
import { ledgerOf, requireWithinAgreedFee, reversePayment } from './ledger';

type Body = Input<'POST /loans/{id}/payments'>['body'];

function requireSeenSum({ before, seen }: CaseChange, collected: string | undefined): void {
  const differs = collected !== undefined && collected !== senToDecimal(before.fee_sen);
  if (!differs && !isNewer(before, seen, 'fee_sen')) return;
  const now = formatSen(before.fee_sen);
  throw new ApiError('conflict', `The fee collected has meanwhile become ${now}. Is this payment already in it?`);
}

/** Books a payment that staff have entered, unless it may be in the books already or is past a limit. */
export async function enterPayment(
  change: CaseChange,
  payment: NewPayment & { paid_on: string },
  { collected, above_agreed_fee }: Pick<Body, 'collected' | 'above_agreed_fee'>,
): Promise<void> {
  const { amount_sen, paid_on } = payment;
  requireSeenSum(change, collected);
  if (change.before.fee_sen + amount_sen > limits.moneySen)
    throw invalidFields({ amount: problemTexts.money_too_large });
  if ((await paymentsOf(change.tx, change.before.id)).length >= deskLimits.payments) {
    throw invalidFields({ amount: `A case can have at most ${deskLimits.payments} payments` });
  }
  if (!above_agreed_fee) await requireWithinAgreedFee(change, amount_sen, 'amount');
  change.pay(payment);
  change.log(feeEvents.payment, { details: { sen: amount_sen, day: paid_on } });
}

export const addPayment: Operation<'POST /loans/{id}/payments'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version }, (change) => {
    change.requireRight('edit_money');
    const { amount, ...payment } = readForm(paymentForm(pastDaysOf(context, change.before)), body);
    return enterPayment(change, { ...payment, amount_sen: amount }, body);
  });

export const cancelPayment: Operation<'DELETE /loans/{id}/payments/{payment}'> = (context, { params }) =>
  changeCase(asUser(context), params, async (change) => {
    change.requireRight('edit_money');
    const ledger = await ledgerOf(change.tx, params.id);
    const payment = ledger.find(({ id, reverses_id }) => id === params.payment && reverses_id === null);
    if (!payment) throw new ApiError('not_found', 'There is no such payment');
    if (payment.amount_sen < 0)
      throw new ApiError('conflict', 'A correction cannot be cancelled. Record a payment instead');
    reversePayment(change, payment, ledger);
    change.log(feeEvents.payment_reversed, { details: { sen: payment.amount_sen, day: payment.paid_on } });
  });
