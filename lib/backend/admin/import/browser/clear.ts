import { setImmediate as letOthersRun } from 'node:timers/promises';
import { importLimits, unconfirmedStates } from '@/lib/domain/import';
import type { Operation, Services } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import { DAY, HOUR } from '../../../platform/durations';
import { commit } from '../../../platform/repeats/keys';
import { queueTask } from '../../../platform/tasks/queue';
import type { Task } from '../../../platform/tasks/task';
import { deleteParts, findImport, holdImport, importLock, updateImport } from './stored';

const ROWS_PER_DELETION = 2000;

/** False once there are none. */
export async function deleteSomeRows(db: Db, id: number, { keepsSkipped = false } = {}): Promise<boolean> {
  const some = db
    .selectFrom('import_rows')
    .select('position')
    .where('import_id', '=', id)
    .$if(keepsSkipped, (rows) => rows.where('outcome', '<>', 'skipped'))
    .orderBy('position')
    .limit(ROWS_PER_DELETION);
  const rows = db.deleteFrom('import_rows').where('import_id', '=', id).where('position', 'in', some);
  return (await rows.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

/** The name goes too, as nothing is left to tell by it. The empty findings show that its rows are still to be deleted. */
async function cancel(services: Services, tx: Db, id: number): Promise<void> {
  await deleteParts(tx, id);
  await updateImport(services, tx, id, { state: 'cancelled', name: '', choices: null, findings: '{}' });
}

async function cancelAbandoned(services: Services): Promise<void> {
  const since = services.now() - importLimits.abandonedHours * HOUR;
  const open = services.db.selectFrom('imports').select('id').where('state', 'in', unconfirmedStates);
  for (const { id } of await open.where('updated_at', '<=', since).execute()) {
    await services.transact([importLock(id)], async (tx) => {
      if ((await findImport(tx, id)).updated_at <= since) await cancel(services, tx, id);
    });
  }
}

export const clearImports: Task = {
  kind: 'clear_imports',
  label: 'Deleting the files and rows of imports',
  every: HOUR,
  async run(services, _, stopping) {
    const { db, now } = services;
    await cancelAbandoned(services);
    const ended = await db
      .selectFrom('imports')
      .select(['id', 'state', 'skipped', 'updated_at'])
      .where('state', 'not in', [...unconfirmedStates, 'importing'])
      .where('findings', 'is not', null)
      .execute();
    for (const { id, state, skipped, updated_at } of ended) {
      const isRecent = updated_at > now() - importLimits.skippedDays * DAY;
      const keepsSkipped = (state === 'done' || state === 'stopped') && skipped > 0 && isRecent;
      while (await deleteSomeRows(db, id, { keepsSkipped })) {
        if (stopping.aborted) return;
        await letOthersRun();
      }
      if (!keepsSkipped)
        await db.updateTable('imports').set({ findings: null, choices: null }).where('id', '=', id).execute();
    }
  },
};

export const cancelImport: Operation<'DELETE /imports/{id}'> = (context, { params: { id } }) =>
  commit(context, [importLock(id)], async (tx) => {
    await holdImport(tx, id, unconfirmedStates);
    await cancel(context, tx, id);
    await queueTask(context, tx, clearImports);
  });
