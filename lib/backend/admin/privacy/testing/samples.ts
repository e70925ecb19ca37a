import { onNewCase } from '../../../testing/callers';

export const samples = {
  'GET /loans/{id}/customer': { allowed: ['master'], request: onNewCase() },
  'GET /loans/{id}/export-customer': { allowed: ['master'], request: onNewCase() },
  'POST /loans/{id}/erase-customer': { allowed: ['master'], request: onNewCase() },
  'GET /retention': { allowed: ['master'] },
  'GET /retention/preview': { allowed: ['master'], request: () => ({ query: { months: 84 } }) },
  'PUT /retention': { allowed: ['master'], request: () => ({ body: { months: 84 } }) },
};
