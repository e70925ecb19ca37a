import { addNote } from './add-note';
import { assignCase } from './assign';
import { editCase } from './edit';
import { getCase } from './get';
import { listNextStatuses, updateStatus } from './update-status';

export const caseOperations = {
  'GET /loans/{id}': getCase,
  'PUT /loans/{id}': editCase,
  'GET /loans/{id}/status': listNextStatuses,
  'PATCH /loans/{id}/update-status': updateStatus,
  'PATCH /loans/{id}/assign-case': assignCase,
  'POST /loans/{id}/notes': addNote,
};
