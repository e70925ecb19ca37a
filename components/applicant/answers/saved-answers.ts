import { storedInTab } from '@/lib/client/stored';
import type { Draft } from '@/lib/contract/endpoints/applicant/drafts';
import { applicationEntries } from '@/lib/domain/application/format';
import type { Invitation } from './invitation';
import type { Answers } from './steps';

interface Saved extends Omit<Answers, 'entries'> {
  entries: Draft['entries'];
  noticeVersion?: number;
}

interface Attempt {
  key: string;
  body: string;
}

/** Which draft the tab's answers belong to, and how often it has been sent. */
export interface DraftMark {
  id?: number;
  revision: number;
}

/** The tab's own copy, which is gone once the tab is closed. It is ahead of the draft while a save is due. */
export function savedAnswers({ referral, notice, draft, keepsDrafts, forClient }: Invitation) {
  const answersKey = `${forClient ? 'client' : 'application'}:${referral.toLowerCase()}`;
  const attemptKey = `${answersKey}:attempt`;
  const markKey = `${answersKey}:draft`;
  // For a browser that refuses storage.
  let attempt: Attempt | undefined;
  let cleared = false;

  const answersOf = (saved: Partial<Saved>): Answers => ({
    entries: { ...applicationEntries(), ...saved.entries },
    // Consent was given to one text, and does not carry over to another.
    consent: saved.consent === true && saved.noticeVersion === notice.version,
    files: Array.isArray(saved.files) ? saved.files : [],
  });
  const onServer = answersOf(draft ? { ...draft, consent: true, noticeVersion: draft.notice_version } : {});

  function tabIsCurrent(mark: DraftMark | undefined): boolean {
    // Each client starts blank. A reload is still the same client.
    if (forClient) return Boolean(history.state?.applicationPlace);
    if (draft) return mark?.id === draft.id && mark.revision >= draft.revision;
    // A draft that is gone was sent or cleared. If this tab sent it, the case number is still to be fetched.
    return !keepsDrafts || !mark?.id || Boolean(storedInTab.read(attemptKey));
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

    read(): { answers: Answers; mark: DraftMark } {
      const mark = (storedInTab.read(markKey) ?? undefined) as DraftMark | undefined;
      if (tabIsCurrent(mark)) {
        return { answers: answersOf(storedInTab.read(answersKey) ?? {}), mark: mark ?? { revision: 0 } };
      }
      empty();
      const taken = { id: draft?.id, revision: draft?.revision ?? 0 };
      if (draft) write(markKey, taken);
      return { answers: onServer, mark: taken };
    },

    write: (answers: Answers) => write(answersKey, { ...answers, noticeVersion: notice.version }),

    writeMark: (mark: DraftMark) => write(markKey, mark),

    /** The same for as long as the application is the same, across reloads too. */
    idempotencyKey(application: object): string {
      const body = JSON.stringify(application);
      attempt ??= (storedInTab.read(attemptKey) ?? undefined) as Attempt | undefined;
      // `randomUUID` is missing on plain HTTP.
      if (attempt?.body !== body) attempt = { body, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
      write(attemptKey, attempt);
      return attempt.key;
    },

    /** For good: a save that is still on its way leaves nothing behind either. */
    clear() {
      cleared = true;
      empty();
    },
  };
}

export type SavedAnswers = ReturnType<typeof savedAnswers>;
