import { HQ, STAFF } from '../../../testing/callers';

export const samples = {
  'GET /loans': { allowed: [...HQ, 'manager', 'otherManager'] },
  'GET /my-cases': { allowed: STAFF },
  'GET /loans/overview': { allowed: STAFF },
  'GET /customers': { allowed: ['master'] },
  'GET /loans/toExcel': { allowed: ['master'] },
};
