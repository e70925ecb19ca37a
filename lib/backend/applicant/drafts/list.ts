import type { InferResult } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { type Operation, type StaffContext, toInstant } from '../../platform/context';
import { pageOf, sliceFor } from '../../platform/paging';
import { commit } from '../../platform/repeats/keys';
import { DRAFT_LIFETIME } from './delete';
import { liveDrafts, workingReferral } from './find';

/** Who and how far, and no answers: those are the applicant's until they are submitted. */
export const selectUnfinished = ({ db, caller, now }: StaffContext) =>
  liveDrafts(db, now())
    .select(['id as cursor', 'customer_name', 'customer_phone', 'step', 'language', 'prospect_id'])
    .select(['nudged_at', 'updated_at', 'created_at'])
    .select(workingReferral)
    .where('lead_id', '=', caller.id)
    // Someone who started afresh on another phone, and sent that, has finished.
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('cases')
            .select('cases.id')
            .whereRef('cases.customer_id_card_no', '=', 'drafts.customer_id_card_no')
            .whereRef('cases.created_at', '>', 'drafts.updated_at'),
        ),
      ),
    )
    .orderBy('id', 'desc');

export type FoundDraft = InferResult<ReturnType<typeof selectUnfinished>>[number];

export const presentUnfinished = ({ cursor, prospect_id, nudged_at, updated_at, created_at, ...row }: FoundDraft) => ({
  ...row,
  id: cursor,
  nudged_at: nudged_at === null ? null : toInstant(nudged_at),
  updated_at: toInstant(updated_at),
  expires_at: toInstant(created_at + DRAFT_LIFETIME),
});

export const listDrafts: Operation<'GET /drafts'> = async (context, { query }) => {
  const { after, offset, limit } = sliceFor(query);
  const found = await selectUnfinished(context)
    .$if(after !== undefined, (drafts) => drafts.where('id', '<', after ?? 0))
    .limit(limit)
    .offset(offset)
    .execute();
  return pageOf(context.request, query, found, presentUnfinished);
};

export const noteNudge: Operation<'POST /drafts/{id}/nudge'> = (context, { params }) =>
  commit(context, [], async (tx) => {
    await tx
      .updateTable('drafts')
      .set({ nudged_at: context.now() })
      .where('id', '=', params.id)
      .where('lead_id', '=', context.caller.id)
      .returning('id')
      .executeTakeFirstOrThrow(() => new ApiError('not_found', 'This application has since been sent or deleted'));
  });
