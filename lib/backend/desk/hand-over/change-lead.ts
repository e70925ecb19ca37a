import { ApiError } from '@/lib/contract/errors';
import { mayChangeLead } from '@/lib/domain/case-rights';
import { namesOnCase } from '../../cases/core/access';
import { asUser } from '../../cases/core/change/actor';
import { changeCase } from '../../cases/core/change/change-case';
import type { Operation } from '../../platform/context';
import { requireColleague } from './colleagues';
import { handOverEvents } from './events';

export const changeLead: Operation<'PATCH /loans/{id}/lead'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version, locks: ['team'] }, async (change) => {
    const { tx, before } = change;
    if (!mayChangeLead(context.caller, before.branch_id)) {
      throw new ApiError('forbidden', "Only HQ or the manager of the case's branch can change its lead");
    }
    if (body.user_id === before.lead_id) return;
    const lead = await requireColleague(tx, context.caller, 'user_id', body.user_id);
    change.set({ lead_id: lead.id, branch_id: lead.branch_id });
    change.log(handOverEvents.lead, { details: { from: (await namesOnCase(tx, id)).lead_name, to: lead.name } });
  });
