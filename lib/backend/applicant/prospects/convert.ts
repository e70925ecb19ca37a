import type { NotNull } from 'kysely';
import { isSamePerson, type Source, sourceLabels } from '@/lib/domain/applicant/prospects';
import type { Application } from '@/lib/domain/application/fields';
import { asSystem, asUser } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase, changeCases } from '../../cases/core/change/change-case';
import { dayIn, defineEvents } from '../../cases/core/events';
import type { Context, Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { requireSeen } from '../../platform/versions';
import { holdUnconverted, newsOfProspect, saveProspect } from './change';
import type { StoredProspect } from './tables';

declare module '../../platform/context' {
  interface Feature {
    /** Brings along to the case what it holds of the prospect. */
    afterConversion?(change: CaseChange, prospect: StoredProspect): Promise<void>;
  }
}

export const prospectEvents = defineEvents({
  prospect: {
    logged: (details) =>
      `Was saved as a prospect on ${dayIn(details)}.${details.source ? ` Source: ${sourceLabels[details.source as Source]}.` : ''}`,
  },
});

async function convert(change: CaseChange, prospect: StoredProspect): Promise<void> {
  const columns = {
    state: 'converted',
    case_id: change.before.id,
    token: null,
    callback_on: null,
    lost_reason: null,
  } as const;
  await saveProspect(change.tx, prospect, undefined, { state: newsOfProspect(prospect).state }, columns);
  change.log(prospectEvents.prospect, {
    details: { day: prospect.saved_on, source: prospect.source },
    comment: prospect.note,
  });
  for (const feature of change.actor.writer.features) await feature.afterConversion?.(change, prospect);
}

/** In the transaction that makes the case. A prospect is converted once, and also after being given up. */
export async function convertOnSubmission(
  context: Context,
  tx: Db,
  id: number,
  added: Partial<Application> & { id: number },
) {
  const prospect = await tx
    .updateTable('prospects')
    .set({ updated_at: context.now() })
    .where('id', '=', id)
    .where('token', 'is not', null)
    .returningAll()
    .$narrowType<{ name: NotNull; phone: NotNull }>()
    .executeTakeFirst();
  if (!prospect) return;
  if (isSamePerson(prospect, added))
    await changeCases(asSystem(context), tx, [added.id], (change) => convert(change, prospect));
  else await saveProspect(tx, prospect, undefined, {}, { doubtful_case_id: added.id });
}

/** A phone is shared and a link passed on, so with only one of them it takes a person to say whose case it is. */
export const joinToCase: Operation<'POST /prospects/{id}/case'> = (context, { params, body }) =>
  changeCase(asUser(context), { id: body.case_id }, async (change) => {
    const prospect = await holdUnconverted(context, change.tx, params.id);
    const { name, phone } = newsOfProspect(prospect);
    requireSeen(prospect, body.version, { name, phone });
    await convert(change, prospect);
  });
