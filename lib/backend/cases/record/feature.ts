import type { Feature, Operation } from '../../platform/context';
import { changeCase } from '../core/change-case';
import { recordEvent } from '../core/record-event';
import { assignCase, moveAssignedCases } from './assign';
import { editCase } from './edit';
import { getCase } from './get';
import { listNextStatuses, updateStatus } from './update-status';

const addNote: Operation<'POST /loans/{id}/notes'> = (context, { params, body }) =>
  changeCase(context, params.id, 'viewer', (tx, stored) =>
    recordEvent(context, tx, stored, { kind: 'note', comment: body.content }),
  );

export const caseRecord = {
  operations: {
    'GET /loans/{id}': getCase,
    'PUT /loans/{id}': editCase,
    'GET /loans/{id}/status': listNextStatuses,
    'PATCH /loans/{id}/update-status': updateStatus,
    'PATCH /loans/{id}/assign-case': assignCase,
    'POST /loans/{id}/notes': addNote,
  },
  afterUserEdit: moveAssignedCases,
} satisfies Feature;
