import { ApiError } from '@/lib/contract/errors';
import { mayChangeLead } from '@/lib/domain/case-rights';
import { namesOnCase, openCase } from '../../cases/core/access';
import { logEvent } from '../../cases/core/record-event';
import { saveCase } from '../../cases/core/save';
import { done, type Operation } from '../../platform/context';
import { requireColleague } from './colleagues';
import { handOverEvents } from './hand-over';

export const changeLead: Operation<'PATCH /loans/{id}/lead'> = async (context, { params: { id }, body }) => {
  const { caller } = context;
  await context.transact([`case:${id}`, 'team'], async (tx) => {
    const { stored } = await openCase(tx, caller, id);
    if (!mayChangeLead(caller, stored.branch_id)) {
      throw new ApiError('forbidden', "Only HQ or the manager of the case's branch can change its lead");
    }
    if (body.user_id === stored.lead_id) return;
    const lead = await requireColleague(tx, caller, 'user_id', body.user_id);
    const details = { from: (await namesOnCase(tx, id)).lead_name, to: lead.name };
    const after = await saveCase(context, tx, stored, { lead_id: lead.id, branch_id: lead.branch_id });
    await logEvent(context, tx, after, handOverEvents.lead, { details });
  });
  return done;
};
