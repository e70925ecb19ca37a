import { removeCases } from '../../../cases/core/change/remove-cases';
import { appendToTrail } from '../../../firm/trail/append';
import type { Operation, Services } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import { commit } from '../../../platform/repeats/keys';
import { bulkTask } from '../../../platform/tasks/bulk';
import { queueTask } from '../../../platform/tasks/queue';
import { locksOn } from '../../privacy/erase';
import { clearImports } from './clear';
import { findImport, holdImport, importLock, nameImport, updateImport } from './stored';
import { removeUntouchedProspects, untouchedCases } from './untouched';

const NAMED_CASES = 50;

async function undoBatch(services: Services, tx: Db, id: number, caseIds: number[], prospectIds: number[]) {
  const going = await untouchedCases(services, tx, caseIds);
  if (going.length > 0) {
    await tx.deleteFrom('receivables').where('case_id', 'in', going).execute();
    await tx.deleteFrom('agreed_fees').where('case_id', 'in', going).execute();
    await removeCases(services, tx, going);
  }
  const kept = caseIds.filter((caseId) => !going.includes(caseId));
  const stored = await findImport(tx, id);
  await updateImport(services, tx, id, {
    work_done: stored.work_done + 1,
    kept_cases: stored.kept_cases + kept.length,
    kept_prospects: stored.kept_prospects + prospectIds.length - (await removeUntouchedProspects(tx, prospectIds)),
    kept_case_ids: JSON.stringify([...JSON.parse(stored.kept_case_ids ?? '[]'), ...kept].slice(0, NAMED_CASES)),
  });
}

export const undoImport = bulkTask({
  kind: 'undo_import',
  label: 'Undoing an import',
  nameSubject: nameImport,
  async step(services, id) {
    const { db, transact } = services;
    const batches = db.selectFrom('import_batches').selectAll().where('import_id', '=', id);
    const batch = await batches.orderBy('id').limit(1).executeTakeFirst();
    if (!batch) {
      await updateImport(services, db, id, { state: 'undone' });
      return false;
    }
    const caseIds: number[] = JSON.parse(batch.case_ids);
    const cases = db.selectFrom('cases').select(['id', 'customer_id_card_no']);
    const locks = caseIds.length > 0 ? locksOn(await cases.where('id', 'in', caseIds).execute()) : [];
    await transact([importLock(id), ...locks], async (tx) => {
      const isOurs = await tx
        .deleteFrom('import_batches')
        .where('id', '=', batch.id)
        .returning('id')
        .executeTakeFirst();
      if (isOurs) await undoBatch(services, tx, id, caseIds, JSON.parse(batch.prospect_ids));
    });
    return true;
  },
});

export const beginUndo: Operation<'POST /imports/{id}/undo'> = (context, { params: { id } }) =>
  commit(context, [importLock(id)], async (tx) => {
    await holdImport(tx, id, ['done', 'stopped']);
    const batches = await tx.selectFrom('import_batches').select('id').where('import_id', '=', id).execute();
    await updateImport(context, tx, id, { state: 'undoing', work_done: 0, work_total: batches.length });
    await appendToTrail(context, tx, { action: 'import_undone', detail: `Import ${id}` });
    await queueTask(context, tx, undoImport, id);
    await queueTask(context, tx, clearImports);
  });
