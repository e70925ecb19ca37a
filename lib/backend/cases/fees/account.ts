import type { FeeAccount } from '@/lib/contract/endpoints/cases/fees';
import { standingSen } from '@/lib/domain/fees/ledger-moves';
import type { FeeTerms } from '@/lib/domain/fees/terms';
import { decimalOrNull, senToDecimal } from '@/lib/domain/money';
import type { Db } from '../../platform/database/database';
import type { StoredCase } from '../core/tables';

/** Undefined until a fee has been agreed. What is paid after a write-off makes the write-off smaller. */
export async function accountOf(db: Db, { id, fee_sen }: Pick<StoredCase, 'id' | 'fee_sen'>) {
  const fee = await db.selectFrom('agreed_fees').selectAll().where('case_id', '=', id).executeTakeFirst();
  if (!fee) return undefined;
  const unpaid = fee.agreed_sen - fee_sen;
  const writtenOff = Math.max(0, Math.min(fee.written_off_sen, unpaid));
  const terms: FeeTerms = { fixed_sen: fee.rate_bp ? null : fee.agreed_sen, rate_bp: fee.rate_bp, payer: fee.payer };
  return { agreed: fee.agreed_sen, terms, unpaid, writtenOff, balance: unpaid - writtenOff };
}

export type Account = NonNullable<Awaited<ReturnType<typeof accountOf>>>;

/** A cancelled payment and its negative twin show as one, marked as reversed. */
export async function paymentsOf(db: Db, caseId: number) {
  const all = await db
    .selectFrom('fee_payments')
    .leftJoin('users', 'users.id', 'fee_payments.user_id')
    .select([
      'fee_payments.id',
      'amount_sen',
      'paid_on',
      'reference',
      'method',
      'reverses_id',
      'users.name as recorded_by',
    ])
    .where('case_id', '=', caseId)
    .orderBy('paid_on')
    .orderBy('fee_payments.id')
    .execute();
  const reversed = new Set(all.map(({ reverses_id }) => reverses_id));
  const standing = standingSen([...all].sort((a, b) => a.id - b.id));
  return all.flatMap(({ reverses_id, ...payment }) => {
    if (reverses_id !== null) return [];
    const is_reversed = reversed.has(payment.id);
    const isTakenBack = !is_reversed && (standing.get(payment.id) ?? 0) < payment.amount_sen;
    return { ...payment, is_reversed, is_taken_back: isTakenBack || undefined };
  });
}

export async function feesOf(db: Db, stored: StoredCase): Promise<FeeAccount> {
  const account = await accountOf(db, stored);
  const payments = await paymentsOf(db, stored.id);
  return {
    agreed: account ? senToDecimal(account.agreed) : null,
    percent: decimalOrNull(account?.terms.rate_bp) ?? undefined,
    payer: account?.terms.payer === 'lender' ? 'lender' : undefined,
    collected: senToDecimal(stored.fee_sen),
    written_off: senToDecimal(account?.writtenOff ?? 0),
    balance: account ? senToDecimal(account.balance) : null,
    payments: payments.map(({ amount_sen, method, ...payment }) => ({
      ...payment,
      method: method ?? undefined,
      amount: senToDecimal(amount_sen),
    })),
  };
}

export const setWrittenOff = (tx: Db, caseId: number, written_off_sen: number) =>
  tx.updateTable('agreed_fees').set({ written_off_sen }).where('case_id', '=', caseId).execute();
