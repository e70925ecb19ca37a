import { STAFF } from '../../../testing/callers';

export const samples = {
  'GET /reports': { allowed: STAFF },
};
