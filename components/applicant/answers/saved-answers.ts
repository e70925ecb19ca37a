import { storedInTab } from '@/lib/client/stored';
import { newKey } from '@/lib/client/write-keys';
import type { Draft } from '@/lib/contract/endpoints/applicant/drafts';
import { applicationEntries } from '@/lib/domain/application/format';
import type { DraftMark } from '../drafts/draft-keeper';
import { changesBetween, contentOf, isAnyChange } from '../drafts/draft-merge';
import type { Invitation } from './invitation';
import type { Answers } from './steps';

interface Saved extends Omit<Answers, 'entries'> {
  entries: Draft['entries'];
  noticeVersion?: number;
}

/** The tab's own copy, which is gone once the tab is closed. It is ahead of the draft while a save is due. */
export function savedAnswers({ referral, notice, draft, keepsDrafts, forClient, prospect }: Invitation) {
  const answersKey = `${forClient ? 'client' : 'application'}:${referral.toLowerCase()}${prospect?.token ?? ''}`;
  const attemptKey = `${answersKey}:key`;
  const markKey = `${answersKey}:draft`;
  // For a browser that refuses storage.
  let attempt: string | undefined;
  let cleared = false;

  const answersOf = (saved: Partial<Saved>): Answers => ({
    entries: { ...applicationEntries(), ...(saved.entries ?? prospect?.entries) },
    // Consent was given to one text, and does not carry over to another.
    consent: saved.consent === true && saved.noticeVersion === notice.version,
    files: Array.isArray(saved.files) ? saved.files : [],
  });
  const onServer = answersOf(draft ? { ...draft, consent: true, noticeVersion: draft.notice_version } : {});

  const readMark = () => (storedInTab.read(markKey) ?? undefined) as DraftMark | undefined;

  function tabIsCurrent(mark: DraftMark | undefined, kept: Answers): boolean {
    // Each client starts blank. A reload is still the same client.
    if (forClient) return Boolean(history.state?.applicationPlace);
    // A draft that is gone was sent or cleared.
    if (!draft) return !keepsDrafts || !mark?.id;
    if (!mark?.base || (mark.id ?? draft.id) !== draft.id) return false;
    return mark.revision === draft.revision || Boolean(mark.pending) || isAnyChange(changesBetween(mark.base, kept));
  }

  function write(key: string, value: unknown) {
    if (!cleared) storedInTab.write(key, value);
  }

  function empty() {
    for (const key of [answersKey, attemptKey, markKey]) storedInTab.remove(key);
  }

  return {
    /** What the page was rendered with. */
    onServer,

    /** Whether this tab's answers were that draft's. */
    held: (draftId: number) => readMark()?.id === draftId,

    read(): { answers: Answers; mark: DraftMark } {
      const mark = readMark();
      const kept = answersOf(storedInTab.read(answersKey) ?? {});
      const taken = { id: draft?.id, revision: draft?.revision ?? 0, base: contentOf(draft) };
      if (tabIsCurrent(mark, kept)) return { answers: kept, mark: mark?.base ? mark : taken };
      empty();
      if (draft) write(markKey, taken);
      return { answers: onServer, mark: taken };
    },

    write: (answers: Answers) => write(answersKey, { ...answers, noticeVersion: notice.version }),

    writeMark: (mark: DraftMark) => write(markKey, mark),

    /** One for every try at this application, across reloads and corrections, so that it makes one case at most. */
    idempotencyKey(): string {
      attempt ??= String(storedInTab.read(attemptKey) ?? newKey());
      write(attemptKey, attempt);
      return attempt;
    },

    /** For good: a save that is still on its way leaves nothing behind either. */
    clear() {
      cleared = true;
      empty();
    },
  };
}

export type SavedAnswers = ReturnType<typeof savedAnswers>;
