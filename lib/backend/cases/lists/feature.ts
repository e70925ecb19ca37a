import { foldForSearch } from '@/lib/domain/text';
import type { Feature, Operation } from '../../platform/context';
import { lenderNames } from '../banks/lenders';
import { countCases } from './count';
import { exportCases } from './export-cases';
import { exportCustomers } from './export-customers';
import { listCases, listCustomers, listMyCases } from './list';
import { getOverview } from './overview';

const listLenders: Operation<'GET /loans/banks'> = async ({ db }) => {
  const oneSpellingEach = new Map(
    (await lenderNames(db))
      .sort()
      .reverse()
      .map((name) => [foldForSearch(name), name]),
  );
  return { data: [...oneSpellingEach.values()].sort((a, b) => a.localeCompare(b, 'en')) };
};

export const caseLists = {
  operations: {
    'GET /loans': listCases,
    'GET /my-cases': listMyCases,
    'GET /loans/count': countCases,
    'GET /loans/banks': listLenders,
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
