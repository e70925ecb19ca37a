import type { Actor } from '../../cases/core/change/actor';
import type { Db, Lock } from '../../platform/database/database';
import { addImportedCases } from './add-cases';
import { addImportedProspects } from './add-prospects';
import { withoutKnown } from './known';
import { type Entry, isCase, isProspect } from './plan';
import { icOf } from './read-case';

export function locksFor(entries: Entry[]): Lock[] {
  const locks = entries.map((entry): Lock => (isCase(entry) ? `ic:${icOf(entry)}` : `phone:${entry.phone}`));
  return entries.some((entry) => isCase(entry) && entry.assignee_id) ? [...locks, 'team'] : locks;
}

/** Adds those that the portal does not have yet. With an import's id, it counts them there and notes them for an undo. */
export async function addBatch(actor: Actor, tx: Db, entries: Entry[], import_id?: number): Promise<void> {
  const fresh = await withoutKnown({ ...actor.writer, db: tx }, entries);
  const cases = await addImportedCases(actor, tx, fresh.filter(isCase));
  const prospects = await addImportedProspects(actor.writer, tx, fresh.filter(isProspect));
  if (!import_id) return;
  await tx
    .updateTable('imports')
    .set((eb) => ({
      cases: eb('cases', '+', cases.length),
      prospects: eb('prospects', '+', prospects.length),
      known: eb('known', '+', entries.length - fresh.length),
    }))
    .where('id', '=', import_id)
    .execute();
  if (fresh.length === 0) return;
  const ids = { case_ids: JSON.stringify(cases), prospect_ids: JSON.stringify(prospects) };
  await tx
    .insertInto('import_batches')
    .values({ import_id, ...ids })
    .execute();
}
