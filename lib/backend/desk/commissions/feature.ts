import { KEPT, ofCases } from '../../cases/core/holding';
import { changedSetting } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import { earnOn } from './earn';
import { getEarnings, listEarners } from './earnings';
import { downloadStatement } from './paper';
import { getRates, nameManager, setDefaultRates, setOwnRates } from './rates';
import { getStatement, markPaid } from './statement';

export const commissions = {
  operations: {
    'GET /commission-rates': getRates,
    'PATCH /commission-rates': setDefaultRates,
    'PATCH /commission-rates/users/{id}': setOwnRates,
    'PUT /commission-rates/branches/{id}': nameManager,
    'GET /commissions': listEarners,
    'GET /commissions/{id}': getEarnings,
    'GET /commissions/{id}/{month}': getStatement,
    'GET /commissions/{id}/{month}/pdf': downloadStatement,
    'POST /commissions/{id}/{month}/paid': markPaid,
  },
  trail: {
    'PATCH /commission-rates': () => changedSetting('Default commission rates'),
    'PATCH /commission-rates/users/{id}': ({ params }) => ({
      ...changedSetting('Commission rates'),
      subjectId: params.id,
    }),
    'PUT /commission-rates/branches/{id}': () => changedSetting("A branch's manager for commissions"),
    'GET /commissions/{id}/{month}/pdf': ({ params }) => ({
      action: 'exported',
      subjectId: params.id,
      detail: `Commission statement of ${params.month}`,
    }),
    'POST /commissions/{id}/{month}/paid': ({ params }) => ({
      action: 'commission_paid',
      subjectId: params.id,
      detail: params.month,
    }),
  },
  afterStoring: async ({ tx }, payment) => payment && earnOn(tx, payment),
  // What staff earn is their own matter, and stays out of a customer's zip.
  holdings: { commission_shares: { rowsOf: ofCases, erasure: { paid_on: KEPT, month: KEPT }, internal: true } },
  impersonal: ['commission_rates', 'commission_managers', 'commission_statements'],
} satisfies Feature;
