import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { MoneyField } from '@/lib/domain/application/fields';
import { formatSen } from '@/lib/domain/money';
import type { Db } from '../../platform/database/database';
import type { CaseChange } from '../core/change/case-change';
import type { Payment } from '../core/tables';
import { peopleOf } from '../core/tables';
import { accountOf, setWrittenOff } from './account';

export function ledgerOf(db: Db, caseId: number): Promise<Payment[]> {
  return db.selectFrom('fee_payments').selectAll().where('case_id', '=', caseId).orderBy('id').execute();
}

/** Whether a correction that came after this payment has left less collected than it brought. */
function isTakenBack(payment: Payment, ledger: Payment[]): boolean {
  const isPaired = ({ id, reverses_id }: Payment) =>
    reverses_id !== null || ledger.some((row) => row.reverses_id === id);
  let sum = 0;
  for (const row of ledger.filter((one) => !isPaired(one))) {
    sum += row.amount_sen;
    if (row.id > payment.id && sum < payment.amount_sen) return true;
  }
  return false;
}

export const takenBackAlready = () =>
  new ApiError(
    'conflict',
    'A correction has since taken back some or all of this payment. Please change the fee collected in Edit instead',
  );

/** A payment is reversed at most once, by Undo or by cancelling. Its twin counts on its day, and for its people. */
export function reversePayment(change: CaseChange, payment: Payment, ledger: Payment[]): void {
  const { id, amount_sen, paid_on } = payment;
  if (ledger.some(({ reverses_id }) => reverses_id === id)) {
    throw new ApiError('conflict', 'This payment has already been cancelled');
  }
  if (amount_sen > change.before.fee_sen || isTakenBack(payment, ledger)) {
    throw takenBackAlready();
  }
  change.pay({ amount_sen: -amount_sen, paid_on, reverses_id: id, ...peopleOf(payment) });
}

/** A screen answers this refusal by asking its user, and then sends `above_agreed_fee`. */
export async function requireWithinAgreedFee({ tx, before }: CaseChange, sen: number, field: string): Promise<void> {
  const account = await accountOf(tx, before);
  if (!account || sen <= Math.max(0, account.unpaid)) return;
  const unpaid = formatSen(Math.max(0, account.unpaid));
  const complaint = `Only ${unpaid} of the agreed fee is unpaid, and this is ${formatSen(sen)}. Please check the amount`;
  throw invalidFields({ [field]: complaint }, 'above_agreed_fee');
}

/** Books amounts that were typed as totals. A new fee collected is a payment of the difference. */
export async function enterTotals(
  change: CaseChange,
  totals: Partial<Record<MoneyField, number>>,
  aboveAgreedFee = true,
) {
  change.set({ approved_sen: totals.approved_loan_amount });
  if (totals.fee_collected === undefined) return;
  change.reliesOnColumns('fee_sen');
  const amount_sen = totals.fee_collected - change.before.fee_sen;
  if (!aboveAgreedFee) await requireWithinAgreedFee(change, amount_sen, 'fee_collected');
  change.pay({ amount_sen });
}

/** What is paid makes a write-off smaller for good, so that taking a payment back never makes it larger. */
export async function settleWriteOff({ tx, before, after, payment }: CaseChange): Promise<void> {
  const account = payment && (await accountOf(tx, before.fee_sen > after.fee_sen ? before : after));
  if (account) await setWrittenOff(tx, before.id, account.writtenOff);
}
