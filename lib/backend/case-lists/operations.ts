import { exportCustomers } from './export-customers';
import { listCases, listCustomers, listMyCases } from './list';
import { getOverview } from './overview';

export const caseListOperations = {
  'GET /loans': listCases,
  'GET /my-cases': listMyCases,
  'GET /loans/overview': getOverview,
  'GET /customers': listCustomers,
  'GET /loans/toExcel': exportCustomers,
};
