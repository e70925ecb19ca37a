import type { Payment } from '../core/tables';

type Booking = Pick<Payment, 'id' | 'amount_sen' | 'reverses_id'>;

/** Whether a correction that came after this payment has left less collected than it brought. */
export function isTakenBack(payment: Omit<Booking, 'reverses_id'>, ledger: Booking[]): boolean {
  const isPaired = ({ id, reverses_id }: Booking) =>
    reverses_id !== null || ledger.some((row) => row.reverses_id === id);
  let sum = 0;
  for (const row of ledger.filter((one) => !isPaired(one)).sort((a, b) => a.id - b.id)) {
    sum += row.amount_sen;
    if (row.id > payment.id && sum < payment.amount_sen) return true;
  }
  return false;
}
