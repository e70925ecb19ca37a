import { only, touchedNames } from '@/components/forms/entries';
import { missingFrom } from '@/lib/client/upload-queue';
import type { Draft } from '@/lib/contract/endpoints/applicant/drafts';
import { applicationEntries } from '@/lib/domain/application/format';
import type { Answers } from '../answers/steps';

/** What a draft holds, and what a tab would have it hold. */
export type Content = Pick<Answers, 'entries' | 'files'>;

export const contentOf = (draft: Draft | null | undefined): Content => ({
  entries: { ...applicationEntries(), ...draft?.entries },
  files: draft?.files ?? [],
});

export function changesBetween(base: Content, next: Content) {
  return {
    entries: only(next.entries, touchedNames(base.entries, next.entries)),
    added: missingFrom(next.files, base.files),
    removed: missingFrom(base.files, next.files),
  };
}

export type Changes = ReturnType<typeof changesBetween>;

export const isAnyChange = ({ entries, added, removed }: Changes) =>
  Object.keys(entries).length + added.length + removed.length > 0;

/** What came from another device or tab, and the answers typed here that had to give way to it. */
export interface Merged extends Changes {
  lost: Changes['entries'];
}

/** Wherever the draft is not what this tab `expected` it to be, someone else has saved, and theirs stands. */
export function mergeIn(
  saved: Content,
  { base, expected, local }: Record<'base' | 'expected' | 'local', Content>,
): Merged {
  const theirs = changesBetween(expected, saved);
  const clashing = touchedNames(base.entries, local.entries).filter(
    (name) => name in theirs.entries && theirs.entries[name] !== local.entries[name],
  );
  return { ...theirs, added: missingFrom(theirs.added, local.files), lost: only(local.entries, clashing) };
}
