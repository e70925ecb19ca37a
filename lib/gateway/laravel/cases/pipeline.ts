import { z } from 'zod';
import { ApiError, invalidFields } from '@/lib/contract/errors';
import { moneyFields } from '@/lib/domain/application/fields';
import { statusLabel } from '@/lib/domain/statuses';
import { ask, tell } from '../client';
import { done, type Operation } from '../context';
import { enveloped } from '../shapes/envelopes';
import { listOrNone } from '../shapes/values';
import { caseVersions, readCase } from './stored-case';

const statusKeys = enveloped(listOrNone(z.string('must be a status key')));

export const listNextStatuses: Operation<'GET /loans/{id}/status'> = async (context, { params }) => ({
  data: await ask(context, 'GET /loans/{id}/status', statusKeys, { params }),
});

export const updateStatus: Operation<'PATCH /loans/{id}/update-status'> = async (context, { params, body }) => {
  if (body.undo) throw invalidFields({ undo: 'A status change cannot be undone here' });
  const amount = moneyFields.find((name) => body[name]);
  if (amount) throw invalidFields({ [amount]: 'Please enter the amount by editing the case' });

  const now = body.from && (await readCase(context, params.id)).status;
  if (now && now !== body.from) throw new ApiError('conflict', `This case has moved to ${statusLabel(now)} meanwhile`);
  await tell(context, 'PATCH /loans/{id}/update-status', {
    params,
    body: { status: body.status, comment: body.comment ?? '' },
  });
  return done;
};

export const assignCase: Operation<'PATCH /loans/{id}/assign-case'> = async (context, { params, body }) => {
  const { assignee_id, from, version } = body;
  if (assignee_id === null) throw invalidFields({ assignee_id: 'A case cannot be left without an assignee here' });
  const record = (version !== undefined || from !== undefined) && (await readCase(context, params.id));
  if (record && record.assignee_id !== assignee_id) {
    const isUnseen =
      from === undefined ? caseVersions.hasChanged(record, version, 'assignee') : from !== record.assignee_id;
    if (isUnseen) throw new ApiError('conflict', 'The assignee has been changed meanwhile');
  }
  await tell(context, 'PATCH /loans/{id}/assign-case', { params, body: { assignee_id } });
  return done;
};
