import type { Feature } from '../../platform/context';
import { lendersWithCases } from '../banks/open-submissions';
import { countCases } from './count';
import { exportCases } from './export-cases';
import { exportCustomers } from './export-customers';
import { listCases, listCustomers, listMyCases } from './list';
import { getOverview } from './overview';

export const caseLists = {
  operations: {
    'GET /loans': listCases,
    'GET /my-cases': listMyCases,
    'GET /loans/count': countCases,
    'GET /loans/banks': async ({ db }) => ({ data: await lendersWithCases(db) }),
    'GET /loans/export': exportCases,
    'GET /loans/overview': getOverview,
    'GET /customers': listCustomers,
    'GET /loans/toExcel': exportCustomers,
  },
  trail: {
    'GET /customers': () => ({ action: 'customers_listed' }),
    'GET /loans/export': () => ({ action: 'exported', detail: 'Case list' }),
    'GET /loans/toExcel': () => ({ action: 'exported', detail: 'Customer list' }),
  },
} satisfies Feature;
