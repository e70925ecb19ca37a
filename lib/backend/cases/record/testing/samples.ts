import { HQ, onNewCase, SEE_CASE } from '../../../testing/callers';

export const samples = {
  'GET /loans/{id}': { allowed: SEE_CASE, request: onNewCase() },
  'PUT /loans/{id}': { allowed: SEE_CASE, request: onNewCase({ body: { employment_position: 'Buyer' } }) },
  'GET /loans/{id}/status': { allowed: SEE_CASE, request: onNewCase() },
  'PATCH /loans/{id}/update-status': { allowed: SEE_CASE, request: onNewCase({ body: { status: 'submitted' } }) },
  'PATCH /loans/{id}/assign-case': {
    allowed: HQ,
    request: (firm) => onNewCase({ body: { assignee_id: firm.processor.id } })(firm),
  },
  'POST /loans/{id}/notes': { allowed: SEE_CASE, request: onNewCase({ body: { content: 'Called' } }) },
};
