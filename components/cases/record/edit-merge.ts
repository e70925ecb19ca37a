import type { CaseDetail } from '@/lib/contract/endpoints/cases';
import { choiceLabels, documentLabels, fieldLabels, moneyLabels } from '@/lib/domain/application/labels';
import { statusLabel } from '@/lib/domain/statuses';
import { type Draft, differences, draftOf } from './edit-entries';

type Files = CaseDetail['files'];

const labels = { ...fieldLabels, ...moneyLabels };

const missingFrom = (files: Files, others: Files) =>
  files.filter(({ url }) => !others.some((other) => other.url === url));

export function filesDiffer(one: Files, other: Files): boolean {
  return one.length !== other.length || missingFrom(one, other).length > 0;
}

/** Lays one's own changes over a case that someone else saved meanwhile. */
export function mergeEdit(base: CaseDetail, latest: CaseDetail, mine: { draft: Draft; files: Files }) {
  const draft = draftOf(latest);
  for (const name of differences(mine.draft, draftOf(base))) draft[name] = mine.draft[name];

  const removed = missingFrom(base.files, mine.files);
  const added = missingFrom(mine.files, [...base.files, ...latest.files]);
  return { draft, files: [...missingFrom(latest.files, removed), ...added] };
}

/** What that someone changed, a line each. */
export function describeChanges(base: CaseDetail, latest: CaseDetail): string[] {
  const now = draftOf(latest);
  return [
    ...(base.status === latest.status ? [] : [`Status is now ${statusLabel(latest.status)}`]),
    ...(base.assignee_id === latest.assignee_id ? [] : [`Assignee is now ${latest.assignee_name ?? 'nobody'}`]),
    ...differences(now, draftOf(base)).map(
      (name) =>
        `${labels[name]} is now ${(name === 'employment_type' && choiceLabels[now[name]]) || now[name] || 'empty'}`,
    ),
    ...missingFrom(latest.files, base.files).map((file) => `${documentLabels[file.type]}: ${file.name} was added`),
    ...missingFrom(base.files, latest.files).map((file) => `${documentLabels[file.type]}: ${file.name} was removed`),
  ];
}
