import { EVERYONE } from '../../../testing/callers';

export const samples = {
  'GET /verify-referral': { allowed: EVERYONE, request: () => ({ query: { ref: 'SitiAminah' } }) },
  'POST /loans': { allowed: EVERYONE, request: async ({ form }) => ({ body: await form() }) },
};
