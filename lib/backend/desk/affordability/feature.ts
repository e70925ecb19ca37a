import { ofCases } from '../../cases/core/holding';
import type { Feature } from '../../platform/context';
import { affordabilityEvents, editAffordability, type FigureColumns, replaceAffordability } from './affordability';
import { bringEstimate, editProspectEstimate, getProspectEstimate } from './of-prospect';

declare module '../../platform/database/database' {
  interface Tables {
    /** `debts` is a list as JSON, with amounts in sen. */
    affordability: FigureColumns & { case_id: number };
  }
}

export const affordability = {
  operations: {
    'PUT /loans/{id}/affordability': replaceAffordability,
    'PATCH /loans/{id}/affordability': editAffordability,
    'GET /prospects/{id}/affordability': getProspectEstimate,
    'PATCH /prospects/{id}/affordability': editProspectEstimate,
  },
  afterConversion: bringEstimate,
  events: affordabilityEvents,
  holdings: {
    affordability: { rowsOf: ofCases, erasure: 'delete', counted: ['affordability check', 'affordability checks'] },
  },
} satisfies Feature;
