import type { Generated } from 'kysely';
import type { Payer } from '@/lib/domain/fees/terms';
import type { Feature } from '../../platform/context';
import { ofCases } from '../core/holding';
import { setAgreedFee, takeWriteOffBack, writeOff } from './agreed-fee';
import { feeEvents } from './events';
import { exportPayments } from './export-payments';
import { settleWriteOff } from './ledger';
import { addPayment, cancelPayment } from './payments';
import { followApprovedAmount } from './terms';

declare module '../../platform/database/database' {
  interface Tables {
    /** With a `rate_bp`, `agreed_sen` is that share of the approved amount, and follows it. */
    agreed_fees: {
      case_id: number;
      agreed_sen: number;
      written_off_sen: number;
      rate_bp: number | null;
      payer: Generated<Payer>;
    };
  }
}

export const fees = {
  operations: {
    'PUT /loans/{id}/agreed-fee': setAgreedFee,
    'POST /loans/{id}/payments': addPayment,
    'DELETE /loans/{id}/payments/{payment}': cancelPayment,
    'POST /loans/{id}/write-off': writeOff,
    'DELETE /loans/{id}/write-off': takeWriteOffBack,
    'GET /payments/toExcel': exportPayments,
  },
  trail: { 'GET /payments/toExcel': () => ({ action: 'exported', detail: 'Payments' }) },
  events: feeEvents,
  async settleCase(change) {
    await settleWriteOff(change);
    await followApprovedAmount(change);
  },
  holdings: { agreed_fees: { rowsOf: ofCases, erasure: {} } },
} satisfies Feature;
