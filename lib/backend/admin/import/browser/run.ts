import { ApiError } from '@/lib/contract/errors';
import { asSystem } from '../../../cases/core/change/actor';
import { appendToTrail } from '../../../firm/trail/append';
import type { Operation, Services } from '../../../platform/context';
import { type Db, refreshStatistics } from '../../../platform/database/database';
import { commit } from '../../../platform/repeats/keys';
import { bulkTask } from '../../../platform/tasks/bulk';
import { queueTask } from '../../../platform/tasks/queue';
import { addBatch, locksFor } from '../add-batch';
import type { Entry } from '../plan';
import type { StoredImport } from '../tables';
import { loadTeam } from '../team';
import { clearImports } from './clear';
import {
  deleteParts,
  type Findings,
  findImport,
  findingsOf,
  holdImport,
  importLock,
  nameImport,
  updateImport,
} from './stored';
import { standingOfUnknown } from './unknown-standing';

const ROWS_PER_STEP = 100;

const nextRows = (db: Db, { id, work_done }: StoredImport) =>
  db
    .selectFrom('import_rows')
    .where((eb) => eb.and({ import_id: id, outcome: 'new' }))
    .where('position', '>=', work_done)
    .where('position', '<', work_done + ROWS_PER_STEP);

async function nextEntries(db: Db, stored: StoredImport): Promise<Entry[]> {
  const rows = await nextRows(db, stored).select('content').orderBy('position').execute();
  return rows.map(({ content }) => JSON.parse(content).entry);
}

async function end(services: Services, tx: Db, id: number, state: 'done' | 'stopped'): Promise<void> {
  await updateImport(services, tx, id, { state });
  await queueTask(services, tx, clearImports);
}

/** The cases and the place in the file are stored together, so that neither a kill nor a second instance repeats a row. */
export const runImport = bulkTask({
  kind: 'run_import',
  label: 'Importing a spreadsheet',
  nameSubject: nameImport,
  async step(services, id) {
    const seen = await findImport(services.db, id);
    if (seen.state !== 'importing') return false;
    const work_done = Math.min(seen.work_done + ROWS_PER_STEP, seen.work_total);
    const isLast = work_done === seen.work_total;
    await services.transact([importLock(id), ...locksFor(await nextEntries(services.db, seen))], async (tx) => {
      const stored = await findImport(tx, id);
      if (stored.state !== 'importing' || stored.work_done !== seen.work_done) return;
      // Read again under the locks, since an erasure may have taken a row.
      await addBatch(asSystem(services, stored.user_id), tx, await nextEntries(tx, stored), id);
      await updateImport(services, tx, id, { work_done });
      if (isLast) await end(services, tx, id, 'done');
    });
    if (isLast) await refreshStatistics(services);
    return true;
  },
});

export const confirmImport: Operation<'POST /imports/{id}/confirm'> = (context, { params: { id }, query }) =>
  commit(context, [importLock(id)], async (tx) => {
    const stored = await holdImport(tx, id, ['ready'], query.version);
    const { problem, sheets = [], is_csv = false } = findingsOf(stored) ?? {};
    if (problem) throw new ApiError('conflict', problem);
    if (stored.cases + stored.prospects === 0) throw new ApiError('conflict', 'The file has nothing new to import');
    const unknown = await standingOfUnknown(tx, stored, await loadTeam(tx));
    if (unknown.some(({ is_known_now }) => is_known_now)) {
      throw new ApiError(
        'conflict',
        'The file names someone or a branch that is new in the portal. Please read it again',
      );
    }
    await deleteParts(tx, id);
    await updateImport(context, tx, id, {
      ...{ state: 'importing', user_id: context.caller.id, work_done: 0, cases: 0, prospects: 0 },
      // The skipped rows need their headings.
      findings: JSON.stringify({ problem: null, is_csv, sheets, unknown: [] } satisfies Findings),
    });
    await appendToTrail(context, tx, { action: 'imported', detail: `Import ${id}` });
    await queueTask(context, tx, runImport, id);
  });

export const stopImport: Operation<'POST /imports/{id}/stop'> = (context, { params: { id } }) =>
  commit(context, [importLock(id)], async (tx) => {
    await holdImport(tx, id, ['importing']);
    await appendToTrail(context, tx, { action: 'import_stopped', detail: `Import ${id}` });
    await end(context, tx, id, 'stopped');
  });
