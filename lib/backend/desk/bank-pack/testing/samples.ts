import { onNewCase, SEE_CASE } from '../../../testing/callers';

export const samples = {
  'GET /loans/{id}/bank-pack': { allowed: SEE_CASE, request: onNewCase({ query: { files: 'none' } }) },
  'POST /loans/{id}/bank-pack': { allowed: SEE_CASE, request: onNewCase({ body: { files: 'none' } }) },
  'POST /loans/{id}/bank-pack/check': { allowed: SEE_CASE, request: onNewCase({ body: {} }) },
};
