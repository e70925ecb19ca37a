import { HQ, onNewCase } from '../../../testing/callers';

export const samples = {
  'GET /colleagues': { allowed: [...HQ, 'manager', 'otherManager'] },
  'GET /users/{id}/workload': {
    allowed: ['master', 'manager'],
    otherwise: 403,
    request: ({ agent }) => ({ params: { id: agent.id } }),
  },
  'PATCH /loans/{id}/lead': {
    allowed: [...HQ, 'manager'],
    request: (firm) => onNewCase({ body: { user_id: firm.colleague.id } })(firm),
    rival: ({ master, manager }, { params }) =>
      master.call('PATCH /loans/{id}/lead', { params, body: { user_id: manager.id } }),
  },
};
