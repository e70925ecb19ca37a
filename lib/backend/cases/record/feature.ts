import type { Feature, Operation } from '../../platform/context';
import { asUser } from '../core/change/actor';
import { changeCase } from '../core/change/change-case';
import { assignCase, listAssignees } from './assign';
import { editCase } from './edit';
import { followAssignee, queueFollowing } from './follow-assignee';
import { getCase } from './get';
import { listNextStatuses, updateStatus } from './update-status';

const addNote: Operation<'POST /loans/{id}/notes'> = (context, { params, body }) =>
  changeCase(asUser(context), params, (change) => change.log('note', { comment: body.content }));

export const caseRecord = {
  operations: {
    'GET /loans/{id}': getCase,
    'PUT /loans/{id}': editCase,
    'GET /loans/{id}/status': listNextStatuses,
    'PATCH /loans/{id}/update-status': updateStatus,
    'PATCH /loans/{id}/assign-case': assignCase,
    'GET /assignee': listAssignees,
    'POST /loans/{id}/notes': addNote,
  },
  tasks: [followAssignee],
  afterUserEdit: queueFollowing,
} satisfies Feature;
