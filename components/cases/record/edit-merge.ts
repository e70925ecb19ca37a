import { touchedNames } from '@/components/forms/entries';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { choiceLabels, documentLabels, fieldLabels, moneyLabels } from '@/lib/domain/application/labels';
import { statusLabel } from '@/lib/domain/statuses';
import { entriesOf } from './edit-entries';

type Files = CaseDetail['files'];

const labels = { ...fieldLabels, ...moneyLabels };

const missingFrom = (files: Files, others: Files) =>
  files.filter(({ url }) => !others.some((other) => other.url === url));

export function filesDiffer(one: Files, other: Files): boolean {
  return one.length !== other.length || missingFrom(one, other).length > 0;
}

/** Lays the files that one added and removed over a case that someone else saved meanwhile. */
export function mergeFiles(base: Files, latest: Files, mine: Files): Files {
  const removed = missingFrom(base, mine);
  const added = missingFrom(mine, [...base, ...latest]);
  return [...missingFrom(latest, removed), ...added];
}

/** What that someone changed, a line each. */
export function describeChanges(base: CaseDetail, latest: CaseDetail): string[] {
  const now = entriesOf(latest);
  return [
    ...(base.status === latest.status ? [] : [`Status is now ${statusLabel(latest.status)}`]),
    ...(base.assignee_id === latest.assignee_id ? [] : [`Assignee is now ${latest.assignee_name ?? 'nobody'}`]),
    ...touchedNames(entriesOf(base), now).map(
      (name) =>
        `${labels[name]} is now ${(name === 'employment_type' && choiceLabels[now[name]]) || now[name] || 'empty'}`,
    ),
    ...missingFrom(latest.files, base.files).map((file) => `${documentLabels[file.type]}: ${file.name} was added`),
    ...missingFrom(base.files, latest.files).map((file) => `${documentLabels[file.type]}: ${file.name} was removed`),
  ];
}
