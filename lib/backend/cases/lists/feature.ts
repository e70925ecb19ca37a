import type { Feature } from '../../platform/context';
import { exportCustomers } from './export-customers';
import { listCases, listCustomers, listMyCases } from './list';
import { getOverview } from './overview';

export const caseLists = {
  operations: {
    'GET /loans': listCases,
    'GET /my-cases': listMyCases,
    'GET /loans/overview': getOverview,
    'GET /customers': listCustomers,
    'GET /loans/toExcel': exportCustomers,
  },
  trail: {
    'GET /customers': () => ({ action: 'customers_listed' }),
    'GET /loans/toExcel': () => ({ action: 'exported', detail: 'Customer list' }),
  },
} satisfies Feature;
