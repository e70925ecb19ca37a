import { HQ, STAFF } from '../../../testing/callers';

export const samples = {
  'GET /loans': { allowed: [...HQ, 'manager', 'otherManager'] },
  'GET /my-cases': { allowed: STAFF },
  'GET /loans/count': { allowed: STAFF },
  'GET /loans/banks': { allowed: STAFF },
  'GET /loans/export': { allowed: ['master'] },
  'GET /loans/overview': { allowed: STAFF },
  'GET /customers': { allowed: ['master'] },
  'GET /loans/toExcel': { allowed: ['master'] },
};
