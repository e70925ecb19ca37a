import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { useUploads } from '@/components/application/use-uploads';
import { type FieldName, fields, fieldsIn } from '@/lib/domain/application/fields';
import { applicationEntries } from '@/lib/domain/application/format';
import type { SavedAnswers } from './saved-answers';
import type { Answers } from './steps';

/** On a slow line the first step is on screen, and being filled in, well before its script. */
function withEarlyInput(answers: Answers, form: HTMLFormElement | null): Answers {
  const entered = new FormData(form ?? undefined);
  const typed = fieldsIn('personal')
    .map((name) => [name, String(entered.get(name) ?? '')] as const)
    .filter(([name, entry]) => entry && fields[name].kind !== 'fixed' && entry !== fields[name].default);
  return {
    ...answers,
    entries: { ...answers.entries, ...Object.fromEntries(typed) },
    consent: answers.consent || entered.has('consent'),
  };
}

interface AnswersOptions {
  referral: string;
  saved: SavedAnswers;
  form: RefObject<HTMLFormElement | null>;
  onRestored: (answers: Answers) => void;
}

export function useAnswers({ referral, saved, form, onRestored }: AnswersOptions) {
  const [entries, setEntries] = useState(() => applicationEntries());
  const [consent, setConsent] = useState(false);
  const [restored, setRestored] = useState(false);
  const uploads = useUploads({ initial: [], referral });
  const answers = useMemo(() => ({ entries, consent, files: uploads.files }), [entries, consent, uploads.files]);

  const restore = useEffectEvent(() => {
    const found = withEarlyInput(saved.read(), form.current);
    setEntries(found.entries);
    setConsent(found.consent);
    uploads.reset(found.files);
    setRestored(true);
    onRestored(found);
  });
  useLayoutEffect(() => restore(), []);

  useEffect(() => {
    if (restored) saved.write(answers);
  }, [restored, saved, answers]);

  // A file that is still on its way is the one thing that a reload would lose.
  useEffect(() => {
    if (!uploads.pending) return;
    const askFirst = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', askFirst);
    return () => window.removeEventListener('beforeunload', askFirst);
  }, [uploads.pending]);

  const setEntry = (name: FieldName, entry: string) => setEntries((before) => ({ ...before, [name]: entry }));
  return { answers, uploads, setEntry, setConsent };
}
