import { invalidFields } from '@/lib/contract/errors';
import { documentLabels } from '@/lib/domain/application/labels';
import { type DocumentType, documentTypes } from '@/lib/domain/documents';
import type { Db } from '../../platform/database/database';
import type { Writer } from '../../platform/repeats/keys';
import type { News } from '../../platform/versions';
import type { CaseChange } from '../core/change/case-change';
import type { DocumentCounts } from '../core/changes';
import { type CaseFile, fileIdIn } from './stored-files';

interface Placed {
  id: string;
  type: DocumentType;
}

export interface DocumentPlan {
  added: Placed[];
  removed: Placed[];
  nextSortOrder: number;
}

export const SEALED_STAYS = 'An agreement that was signed in the portal stays on the case';

function unavailable(type: DocumentType) {
  return invalidFields({ [type]: `A file under ${documentLabels[type]} is no longer available. Please add it again.` });
}

type Listing = Partial<Record<DocumentType, string[] | null>> & { version?: number };

/** What turns a case's files into the ones that a request lists. A type that is left out stays as it is. */
export function planDocuments(current: CaseFile[], urls: Listing): DocumentPlan {
  const plan: DocumentPlan = { added: [], removed: [], nextSortOrder: (current.at(-1)?.sort_order ?? 0) + 1 };
  // Without a version nothing shows that the caller has seen what the applicant sent, so that stays.
  const unseen = urls.version === undefined ? current.filter((file) => file.request_id !== null || file.is_sealed) : [];
  const stays = (id: string) => unseen.some((file) => file.id === id);
  for (const type of documentTypes) {
    if (!urls[type]) continue;
    const had = current.filter((file) => file.document_type === type).map((file) => file.id);
    const wanted = [...new Set(urls[type])].map(fileIdIn);
    for (const id of wanted) {
      if (!id) throw unavailable(type);
      if (!had.includes(id)) plan.added.push({ id, type });
    }
    plan.removed.push(...had.filter((id) => !wanted.includes(id) && !stays(id)).map((id) => ({ id, type })));
  }
  return plan;
}

function countByType(files: Placed[]): DocumentCounts {
  const counts: DocumentCounts = {};
  for (const { type } of files) counts[type] = (counts[type] ?? 0) + 1;
  return counts;
}

/** Each update tests its own precondition, so two cases that race for a file cannot both get it. */
export async function attachDocuments({ caller, now }: Writer, tx: Db, caseId: number, plan: DocumentPlan) {
  const leaving = new Set(plan.removed.map((file) => file.id));
  for (const [index, { id, type }] of plan.added.entries()) {
    const place = tx
      .updateTable('files')
      .set({ case_id: caseId, document_type: type, sort_order: plan.nextSortOrder + index })
      .where('id', '=', id);
    const movesToOtherType = leaving.delete(id);
    const attach = place
      .where('case_id', 'is', null)
      .where('removed_at', 'is', null)
      .where((eb) => eb('uploader_id', 'is', null).or('uploader_id', '=', caller?.id ?? 0));
    const { numUpdatedRows } = await (movesToOtherType ? place : attach).executeTakeFirst();
    if (!numUpdatedRows) throw unavailable(type);
  }
  if (leaving.size === 0) return;
  await tx
    .updateTable('files')
    .set({ case_id: null, removed_at: now() })
    .where('id', 'in', [...leaving])
    .execute();
}

/** The files of each type are one part of a case. */
export function documentNews({ added, removed }: DocumentPlan): News {
  const types = [...added, ...removed].map(({ type }) => type);
  return Object.fromEntries(types.map((type) => [type, `The files under ${documentLabels[type]} have changed`]));
}

async function refuseRemovingSealed(tx: Db, removed: Placed[]): Promise<void> {
  const ids = removed.map(({ id }) => id);
  const sealed = tx.selectFrom('files').select('id').where('id', 'in', ids).where('is_sealed', '=', 1);
  if (await sealed.executeTakeFirst()) throw invalidFields({ agreement: SEALED_STAYS });
}

/** Gives what the log keeps of it. */
export async function changeDocuments(change: CaseChange, plan: DocumentPlan) {
  change.touch(documentNews(plan));
  if (plan.added.length > 0) change.requireRight('add_documents');
  if (plan.removed.length > 0) {
    change.requireRight('remove_documents');
    await refuseRemovingSealed(change.tx, plan.removed);
  }
  await attachDocuments(change.actor.writer, change.tx, change.before.id, plan);
  return { added: countByType(plan.added), removed: countByType(plan.removed) };
}
