import { STAFF } from '../../../testing/callers';
import { newDevice } from './device';

export const samples = {
  'GET /push': { allowed: STAFF },
  'PUT /push': {
    allowed: [],
    otherwise: 422,
    request: () => ({ body: newDevice('https://no-service.test/1').subscription }),
    succeeding: ({ stranger }) => ({ caller: stranger, body: newDevice('https://push.test/1').subscription }),
  },
  'DELETE /push': { allowed: STAFF },
};
