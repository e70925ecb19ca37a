import { EVERYONE } from '../../../testing/callers';

export const samples = {
  'GET /writes': { allowed: EVERYONE, request: () => ({ query: { key: 'unused' } }) },
  'GET /health': { allowed: EVERYONE },
  'GET /capabilities': { allowed: EVERYONE },
};
