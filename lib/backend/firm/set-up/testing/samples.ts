import { setupForm } from '../../../testing/firm';

export const samples = {
  'GET /setup': { allowed: [], otherwise: 422, request: () => ({ query: { token: 'used' } }) },
  'POST /setup': { allowed: [], otherwise: 422, request: () => ({ body: { ...setupForm, token: 'used' } }) },
};
