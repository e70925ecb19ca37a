import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { uploadAddress, useUploads } from '@/components/cases/documents/use-uploads';
import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import { type FieldName, fieldNames, fields } from '@/lib/domain/application/fields';
import type { Invitation } from '../answers/invitation';
import type { DraftMark, SavedAnswers } from '../answers/saved-answers';
import type { Answers } from '../answers/steps';

/** On a slow line a step is on screen, and being filled in, well before its script. */
function withEarlyInput(answers: Answers, rendered: Answers, form: HTMLFormElement | null): Answers {
  const entered = new FormData(form ?? undefined);
  const typed = fieldNames
    .map((name) => [name, String(entered.get(name) ?? '')] as const)
    .filter(([name, entry]) => entry && fields[name].kind !== 'fixed' && entry !== rendered.entries[name]);
  return {
    ...answers,
    entries: { ...answers.entries, ...Object.fromEntries(typed) },
    consent: answers.consent || (entered.has('consent') && !rendered.consent),
  };
}

interface AnswersOptions {
  invitation: Invitation;
  saved: SavedAnswers;
  form: RefObject<HTMLFormElement | null>;
  onRestored: (answers: Answers, mark: DraftMark) => void;
}

export function useAnswers({ invitation: { referral, forClient }, saved, form, onRestored }: AnswersOptions) {
  const { onServer } = saved;
  const [entries, setEntries] = useState(onServer.entries);
  const [consent, setConsent] = useState(onServer.consent);
  const [restored, setRestored] = useState(false);
  const uploads = useUploads({ initial: onServer.files, destination: uploadAddress(forClient ? undefined : referral) });
  const answers = useMemo(() => ({ entries, consent, files: uploads.files }), [entries, consent, uploads.files]);

  const restore = useEffectEvent(() => {
    const kept = saved.read();
    const found = withEarlyInput(kept.answers, onServer, form.current);
    setEntries(found.entries);
    setConsent(found.consent);
    uploads.reset(found.files);
    setRestored(true);
    onRestored(found, kept.mark);
  });
  useLayoutEffect(() => restore(), []);

  useEffect(() => {
    if (restored) saved.write(answers);
  }, [restored, saved, answers]);

  // A file that is still on its way is the one thing that a reload would lose.
  useLeaveWarning(uploads.pending);

  const setEntry = (name: FieldName, entry: string) => setEntries((before) => ({ ...before, [name]: entry }));
  return { answers, uploads, setEntry, setConsent };
}
