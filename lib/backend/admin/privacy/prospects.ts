import { sql } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { addDays } from '@/lib/domain/calendar';
import { limits } from '@/lib/domain/limits';
import { deleteDrafts } from '../../applicant/drafts/delete';
import { openProspect } from '../../applicant/prospects/access';
import { holdProspect } from '../../applicant/prospects/change';
import { isDraftOf } from '../../applicant/prospects/links';
import { erasedProspect, type StoredProspect } from '../../applicant/prospects/tables';
import { readBusiness } from '../../firm/business/business';
import { appendToTrail } from '../../firm/trail/append';
import { type Operation, today } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { DAY, HOUR } from '../../platform/durations';
import { commit } from '../../platform/repeats/keys';
import type { Task } from '../../platform/tasks/task';
import { tryDeletingErasedFiles } from './erased-files';
import { guideTo, presentRecord } from './records';
import { entriesOfDrafts, zipResponse } from './zip';

async function draftsOf(db: Db, prospect: StoredProspect) {
  const started = await db.selectFrom('drafts').selectAll().where('prospect_id', '=', prospect.id).execute();
  return started.filter((draft) => isDraftOf(prospect, draft));
}

export const exportProspect: Operation<'GET /prospects/{id}/export'> = async (context, { params: { id } }) => {
  const { db, caller } = context;
  const { lead_status, ...prospect } = await openProspect(db, caller, id);
  const drafts = await draftsOf(db, prospect);
  const records = { prospects: [presentRecord(prospect)], drafts: drafts.map(presentRecord) };
  return zipResponse(context, `prospect_${id}.zip`, [
    ['README.txt', async () => guideTo(await readBusiness(db), today(context), { hasCases: false })],
    ['records.json', async () => `${JSON.stringify(records, null, 2)}\n`],
    ...(await entriesOfDrafts(context, sql`drafts.id in (${sql.join([0, ...drafts.map((draft) => draft.id)])})`)),
  ]);
};

export const eraseProspect: Operation<'POST /prospects/{id}/erase'> = async (context, { params: { id }, query }) => {
  const erased = await commit(context, [], async (tx) => {
    const prospect = await holdProspect(context, tx, id);
    if ((query.version ?? prospect.version) !== prospect.version) {
      throw new ApiError('conflict', 'This prospect has changed meanwhile. Please look at them again.');
    }
    await tx.updateTable('prospects').set(erasedProspect).where('id', '=', id).execute();
    await deleteDrafts(tx, await draftsOf(tx, prospect), context.now());
    await appendToTrail(context, tx, { action: 'prospect_erased', detail: `Prospect ${id}` });
    await tx.insertInto('unscrubbed_erasures').values({ created_at: context.now() }).execute();
  });
  await tryDeletingErasedFiles(context);
  return erased;
};

const PROSPECTS_PER_TRANSACTION = 200;

/** Time to make a call that was set as far ahead as can be. */
const DAYS_AFTER_CALLBACK = 30;

export const expireProspects: Task = {
  kind: 'erase_untouched_prospects',
  label: 'Erasing prospects that were untouched for a year',
  every: HOUR,
  isIrreversible: true,
  async run(services, _, stopping) {
    const { db, now, transact } = services;
    const isDue = sql<boolean>`name is not null and case_id is null and updated_at <= ${now() - limits.prospectDays * DAY}
      and coalesce(callback_on, '') < ${addDays(today(services), -DAYS_AFTER_CALLBACK)}
      and not exists (select 1 from drafts where prospect_id = prospects.id)`;
    const due = db.selectFrom('prospects').select('id').where(isDue).limit(PROSPECTS_PER_TRANSACTION);
    while (!stopping.aborted && (await due.executeTakeFirst())) {
      await transact([], async (tx) => {
        const erasing = tx.updateTable('prospects').set(erasedProspect).where('id', 'in', due).where(isDue);
        for (const { id } of await erasing.returning('id').execute()) {
          await appendToTrail(services, tx, { action: 'prospect_expired', detail: `Prospect ${id}` });
        }
        await tx.insertInto('unscrubbed_erasures').values({ created_at: now() }).execute();
      });
    }
  },
};
