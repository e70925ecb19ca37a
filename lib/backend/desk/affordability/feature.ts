import type { RateType } from '@/lib/domain/desk/loan-sums';
import { ofCases } from '../../cases/core/holding';
import type { Feature } from '../../platform/context';
import { affordabilityEvents, editAffordability, replaceAffordability } from './affordability';

interface AffordabilityTable {
  case_id: number;
  net_income_sen: number;
  commitments_sen: number;
  wanted_sen: number;
  rate_bp: number;
  rate_type: RateType;
  months: number;
  ceiling_percent: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    affordability: AffordabilityTable;
  }
}

export const affordability = {
  operations: {
    'PUT /loans/{id}/affordability': replaceAffordability,
    'PATCH /loans/{id}/affordability': editAffordability,
  },
  events: affordabilityEvents,
  holdings: {
    affordability: { rowsOf: ofCases, erasure: 'delete', counted: ['affordability check', 'affordability checks'] },
  },
} satisfies Feature;
