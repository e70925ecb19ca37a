import type { Generated } from 'kysely';
import type { CommissionPart } from '@/lib/domain/fees/commissions';
import type { Row } from '../../platform/database/database';

export type RateColumns<Value> = Record<`${CommissionPart}_bp`, Value>;

/** Only ever added to. What takes a payment back is negative, at the rate of that payment. */
interface ShareTable extends Row {
  case_id: number;
  payment_id: number;
  user_id: number;
  part: CommissionPart;
  rate_bp: number;
  fee_sen: number;
  amount_sen: number;
  paid_on: string;
  /** Of the statement that holds it, as YYYY-MM. */
  month: string;
}

interface StatementTable {
  user_id: number;
  month: string;
  /** The sum of its shares. */
  total_sen: number;
  /** From then on it takes no share. */
  paid_on: string | null;
  paid_by: number | null;
}

declare module '../../platform/database/database' {
  interface Tables {
    /** A person's own. Null follows the default. */
    commission_rates: RateColumns<number | null> & { user_id: number };
    commission_managers: { branch_id: number; user_id: number };
    commission_shares: ShareTable;
    commission_statements: StatementTable;
  }
}

declare module '../../firm/business/feature' {
  interface BusinessTable extends RateColumns<Generated<number>> {}
}
