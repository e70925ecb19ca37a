import { ApiError } from '@/lib/contract/errors';
import type { Operation } from '../../../platform/context';
import { commit } from '../../../platform/repeats/keys';
import { addInvitation, requireRoomFor } from '../invite';
import { checkRows } from './check-rows';

export const previewPasted: Operation<'POST /invitations/preview'> = async ({ db, caller }, { body }) => ({
  data: await checkRows(db, caller, body),
});

/** `lines` are the rows that the preview showed as ready, so nobody is invited or left out unseen. */
export const invitePasted: Operation<'POST /invitations/batch'> = (context, { body }) =>
  commit(context, ['team'], async (tx) => {
    const chosen = (await checkRows(tx, context.caller, body)).filter(({ line }) => body.lines.includes(line));
    if (chosen.length < new Set(body.lines).size) throw new ApiError('invalid', 'The list has no such row');
    const problems = chosen.flatMap((row) => ('problem' in row ? `Row ${row.line}: ${row.problem}` : []));
    if (problems.length > 0) throw new ApiError('conflict', problems.join('\n'));

    const invitees = chosen.flatMap((row) => ('invitee' in row ? row.invitee : []));
    await requireRoomFor(tx, invitees.length);
    const ids: number[] = [];
    for (const { branch, ...person } of invitees) {
      ids.push(await addInvitation(context, tx, { ...person, branch_id: branch.id }, body.by_mail));
    }
    return { ids };
  });
