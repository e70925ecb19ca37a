import { limits } from '@/lib/domain/limits';
import type { Db } from '../../platform/database/database';
import { DAY, HOUR } from '../../platform/durations';
import type { Task } from '../../platform/tasks/task';

export const DRAFT_LIFETIME = limits.draftDays * DAY;

const DRAFTS_PER_TRANSACTION = 200;

/** Their links stop working, and their files wait to be deleted, except those that a case has taken. */
export async function deleteDrafts(tx: Db, drafts: { id: number }[], now: number): Promise<void> {
  if (drafts.length === 0) return;
  const ids = drafts.map(({ id }) => id);
  const files = tx.updateTable('files').where('draft_id', 'in', ids);
  await files.set({ removed_at: now }).where('case_id', 'is', null).execute();
  await files.set({ draft_id: null }).execute();
  await tx.deleteFrom('drafts').where('id', 'in', ids).execute();
}

export const deleteExpiredDrafts: Task = {
  kind: 'delete_expired_drafts',
  label: 'Deleting expired drafts',
  every: HOUR,
  isIrreversible: true,
  async run({ db, transact, now }) {
    const expired = db
      .selectFrom('drafts')
      .select('id')
      .where('created_at', '<=', now() - DRAFT_LIFETIME)
      .limit(DRAFTS_PER_TRANSACTION);
    for (let batch = await expired.execute(); batch.length > 0; batch = await expired.execute()) {
      await transact([], (tx) => deleteDrafts(tx, batch, now()));
    }
    await db
      .deleteFrom('sent_drafts')
      .where('created_at', '<=', now() - DRAFT_LIFETIME)
      .execute();
  },
};
