import { EVERYONE } from '../../../testing/callers';

export const samples = {
  'GET /health': { allowed: EVERYONE },
  'GET /capabilities': { allowed: EVERYONE },
};
