import { touchedNames } from '@/components/forms/entries';
import { missingFrom } from '@/lib/client/upload-queue';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { fieldNames, fields } from '@/lib/domain/application/fields';
import { choiceLabels, documentLabels, fieldLabels, moneyLabels } from '@/lib/domain/application/labels';
import { statusLabel } from '@/lib/domain/statuses';
import type { Edit, EditEntries, EditName } from './edit-entries';
import { entriesOf } from './edit-entries';

type Files = CaseDetail['files'];

export const editLabels = { ...fieldLabels, ...moneyLabels };

export function wordEntry(name: EditName, entry: string): string {
  if (!entry) return 'empty';
  if (name in moneyLabels) return `RM ${entry}`;
  return (name === 'employment_type' && choiceLabels[entry]) || entry;
}

export function filesDiffer(one: Files, other: Files): boolean {
  return one.length !== other.length || missingFrom(one, other).length > 0;
}

/** Lays the files that one added and removed over a case that someone else saved meanwhile. */
export function mergeFiles(base: Files, latest: Files, mine: Files): Files {
  const removed = missingFrom(base, mine);
  const added = missingFrom(mine, [...base, ...latest]);
  return [...missingFrom(latest, removed), ...added];
}

export function mayEdit({ rights }: CaseDetail, name: EditName): boolean {
  const field = fieldNames.find((known) => known === name);
  if (!field) return rights.edit_money;
  return rights.edit && (rights.edit_identity || !fields[field].identity);
}

/** The part of an edit of `base` that can be saved on `latest`: what is still allowed, and nobody else has changed. */
export function savablePart(
  base: CaseDetail,
  latest: CaseDetail,
  entries: EditEntries,
  edit: Edit,
): Edit & { isWhole: boolean } {
  const now = entriesOf(latest);
  const theirs = touchedNames(entriesOf(base), now).filter((name) => now[name] !== entries[name]);
  const names = edit.names.filter((name) => mayEdit(latest, name) && !theirs.includes(name));
  const wanted = mergeFiles(base.files, latest.files, edit.files);
  const { add_documents, remove_documents } = latest.rights;
  const removed = remove_documents ? missingFrom(latest.files, wanted) : [];
  const files = [...missingFrom(latest.files, removed), ...(add_documents ? missingFrom(wanted, latest.files) : [])];
  return { names, files, isWhole: names.length === edit.names.length && !filesDiffer(files, wanted) };
}

/** What that someone changed, a line each. */
export function describeChanges(base: CaseDetail, latest: CaseDetail): string[] {
  const now = entriesOf(latest);
  return [
    ...(base.status === latest.status ? [] : [`Status is now ${statusLabel(latest.status)}`]),
    ...(base.assignee_id === latest.assignee_id ? [] : [`Assignee is now ${latest.assignee_name ?? 'nobody'}`]),
    ...touchedNames(entriesOf(base), now).map((name) => `${editLabels[name]} is now ${wordEntry(name, now[name])}`),
    ...missingFrom(latest.files, base.files).map((file) => `${documentLabels[file.type]}: ${file.name} was added`),
    ...missingFrom(base.files, latest.files).map((file) => `${documentLabels[file.type]}: ${file.name} was removed`),
  ];
}

/** The line that says what of one's own edit did go through. */
export function describeSaved(before: CaseDetail, { names, files }: Edit): string[] {
  const changedFiles = [...missingFrom(files, before.files), ...missingFrom(before.files, files)];
  const saved = new Set([
    ...names.map((name) => editLabels[name]),
    ...changedFiles.map(({ type }) => documentLabels[type]),
  ]);
  return saved.size > 0 ? [`Saved from your edit: ${[...saved].join(', ')}`] : [];
}
