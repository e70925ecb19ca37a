import type { Invitation } from '@/lib/contract/endpoints/firm/invitations';
import { type Operation, toInstant } from '../../platform/context';
import { manages } from '../team/users/read';
import { invitationMail } from './mail';
import { inviteeOf, selectInvitations, stateOf } from './stored';

export const listInvitations: Operation<'GET /invitations'> = async ({ db, caller, now }) => {
  const rows = await selectInvitations(db)
    .innerJoin('users as sender', 'sender.id', 'invitations.sender_id')
    .leftJoin('tasks', (join) =>
      join.onRef('tasks.subject_id', '=', 'invitations.id').on('tasks.kind', '=', invitationMail.kind),
    )
    .select(['sender.name as sender_name', 'sender.role as sender_role', 'sender.status as sender_status'])
    .select(['sender.branch_id as sender_branch_id', 'tasks.id as task_id', 'last_error', 'given_up_at'])
    .orderBy('invitations.id', 'desc')
    .execute();

  function present(row: (typeof rows)[number]): Invitation {
    const sender = { id: row.sender_id, role: row.sender_role, status: row.sender_status };
    return {
      ...inviteeOf(row),
      id: row.id,
      state: stateOf(row, { ...sender, branch_id: row.sender_branch_id }, now()),
      sender_name: row.sender_name,
      expires_at: toInstant(row.expires_at),
      linked_at: row.linked_at === null ? null : toInstant(row.linked_at),
      mailed_at: row.mailed_at === null ? null : toInstant(row.mailed_at),
      unsent_mail: row.task_id === null ? null : { failure: row.last_error, is_given_up: row.given_up_at !== null },
    };
  }
  return { data: rows.filter((row) => manages(caller, row)).map(present) };
};
