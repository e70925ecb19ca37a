import { storedInTab } from '@/lib/client/stored';
import { applicationEntries } from '@/lib/domain/application/format';
import type { Invitation } from './invitation';
import type { Answers } from './steps';

interface Saved extends Answers {
  noticeVersion?: number;
}

interface Attempt {
  key: string;
  body: string;
}

/** In the tab alone, so that nothing stays behind on a borrowed phone once it is closed. */
export function savedAnswers({ referral, notice }: Invitation) {
  const answersKey = `application:${referral.toLowerCase()}`;
  const attemptKey = `${answersKey}:attempt`;
  // For a browser that refuses storage.
  let attempt: Attempt | undefined;

  return {
    read(): Answers {
      const saved = (storedInTab.read(answersKey) ?? {}) as Partial<Saved>;
      return {
        entries: { ...applicationEntries(), ...saved.entries },
        // Consent was given to one text, and does not carry over to another.
        consent: saved.consent === true && saved.noticeVersion === notice.version,
        files: Array.isArray(saved.files) ? saved.files : [],
      };
    },
    write: (answers: Answers) => storedInTab.write(answersKey, { ...answers, noticeVersion: notice.version }),
    /** The same for as long as the application is the same, across reloads too. */
    idempotencyKey(application: object): string {
      const body = JSON.stringify(application);
      attempt ??= (storedInTab.read(attemptKey) ?? undefined) as Attempt | undefined;
      // `randomUUID` is missing on plain HTTP.
      if (attempt?.body !== body) attempt = { body, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
      storedInTab.write(attemptKey, attempt);
      return attempt.key;
    },
    clear() {
      storedInTab.remove(answersKey);
      storedInTab.remove(attemptKey);
    },
  };
}

export type SavedAnswers = ReturnType<typeof savedAnswers>;
