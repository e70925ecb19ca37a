import { HQ, onNewCase, SEE_CASE } from '../../../testing/callers';

export const samples = {
  'GET /loans/{id}': { allowed: SEE_CASE, request: onNewCase() },
  'PUT /loans/{id}': {
    allowed: SEE_CASE,
    request: onNewCase({ body: { employment_position: 'Buyer' } }),
    rival: { employment_position: 'Driver' },
  },
  'GET /loans/{id}/status': { allowed: SEE_CASE, request: onNewCase() },
  'PATCH /loans/{id}/update-status': {
    allowed: SEE_CASE,
    request: onNewCase({ body: { status: 'submitted' } }),
    async rival({ master }, { params: { id } }) {
      await master.move(id, 'customer_unreachable', { comment: 'No answer' });
      await master.move(id, 'new');
    },
  },
  'PATCH /loans/{id}/assign-case': {
    allowed: HQ,
    request: (firm) => onNewCase({ body: { assignee_id: firm.processor.id } })(firm),
    rival: ({ master, hqManager }, { params }) => master.assign(params.id, hqManager),
  },
  'POST /loans/{id}/notes': { allowed: SEE_CASE, request: onNewCase({ body: { content: 'Called' } }) },
};
