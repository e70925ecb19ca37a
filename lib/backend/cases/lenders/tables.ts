import type { Generated, Selectable } from 'kysely';
import type { Basis } from '@/lib/domain/desk/estimate';
import { type LenderDetails, lenderKey } from '@/lib/domain/desk/lender-form';
import type { RateType } from '@/lib/domain/desk/loan-sums';
import type { Row } from '../../platform/database/database';
import type { VersionColumns } from '../../platform/versions';

interface LenderTable extends Row, VersionColumns {
  name: string;
  name_key: string;
  rate_bp: number | null;
  rate_type: RateType | null;
  ceiling_percent: number | null;
  basis: Basis | null;
  max_months: number | null;
  min_amount_sen: number | null;
  max_amount_sen: number | null;
  min_income_sen: number | null;
  max_age: number | null;
  /** These two are lists, as JSON. */
  employer_types: Generated<string>;
  contacts: Generated<string>;
  note: string | null;
  is_retired: Generated<number>;
}

declare module '../../platform/database/database' {
  interface Tables {
    lenders: LenderTable;
    /**
     * Every name that a lender has gone by. A submission keeps the one under which it was recorded, so renaming or
     * merging a lender changes no case. All names with one key are one lender's.
     */
    lender_names: { name: string; name_key: string; lender_id: number };
  }

  interface Locks {
    /** Held to change the list, and to name a lender in a submission. */
    lenders: 'lenders';
  }
}

export type StoredLender = Selectable<LenderTable>;

export function detailsOf(stored: StoredLender): LenderDetails {
  const { name, rate_type, basis, max_months, max_age, note } = stored;
  return {
    ...{ name, rate_type, basis, max_months, max_age, note },
    rate: stored.rate_bp,
    ceiling: stored.ceiling_percent,
    min_amount: stored.min_amount_sen,
    max_amount: stored.max_amount_sen,
    min_income: stored.min_income_sen,
    employer_types: JSON.parse(stored.employer_types),
    contacts: JSON.parse(stored.contacts),
  };
}

export function lenderColumns({ rate, ceiling, min_amount, max_amount, min_income, ...details }: LenderDetails) {
  return {
    ...details,
    name_key: lenderKey(details.name),
    rate_bp: rate,
    ceiling_percent: ceiling,
    min_amount_sen: min_amount,
    max_amount_sen: max_amount,
    min_income_sen: min_income,
    employer_types: JSON.stringify(details.employer_types),
    contacts: JSON.stringify(details.contacts),
  };
}
