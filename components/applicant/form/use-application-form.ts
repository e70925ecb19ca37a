import { type SubmitEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { wordProblem } from '@/components/cases/application/wording';
import { focusFirstInvalid } from '@/components/ui/field';
import type { FieldName } from '@/lib/domain/application/fields';
import type { Step } from '@/lib/domain/application/steps';
import type { Invitation } from '../answers/invitation';
import { savedAnswers } from '../answers/saved-answers';
import { neighbour, problemsIn, type Question, reachableStep, stepAsking } from '../answers/steps';
import { useDraft } from '../drafts/use-draft';
import { useApplicantTexts } from '../frame/applicant-page';
import { type Receipt, type Refusal, readRefusal, submitApplication, wordRefusal } from './submit-application';
import { useAnswers } from './use-answers';
import { usePlace } from './use-place';

export type ApplicationFormState = ReturnType<typeof useApplicationForm>;

export function useApplicationForm(invitation: Invitation, onSubmitted: (receipt: Receipt) => void) {
  const { today } = invitation;
  const texts = useApplicantTexts();
  const element = useRef<HTMLFormElement>(null);
  const [saved] = useState(() => savedAnswers(invitation));
  // What the last Next objected to. A message stays until its own answer changes, and none appears while typing.
  const [checked, setChecked] = useState<{ step: Step; questions: string[] }>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [busy, setBusy] = useState(false);

  const { answers, uploads, setEntry, setConsent } = useAnswers({
    invitation,
    saved,
    form: element,
    onRestored(found, mark) {
      place.resume((wanted) => reachableStep(wanted, found, today));
      draft.begin(mark);
    },
  });
  const first = reachableStep(invitation.draft?.step ?? 'personal', saved.onServer, today);
  const place = usePlace(first, (wanted): Step => {
    const step = reachableStep(wanted, answers, today);
    return step === 'review' && (uploads.pending || uploads.failed) ? 'documents' : step;
  });
  const { step } = place;
  const draft = useDraft(invitation, saved, answers, step);
  const problems = problemsIn(step, answers, today);
  const wasChecked = checked?.step === step;

  const errors: Partial<Record<Question, string>> = Object.fromEntries([
    ...Object.entries(refusal?.messages ?? {}).map(([name, text]) => [name, text && wordRefusal(name, text, texts)]),
    ...Object.entries(problems)
      .filter(([name]) => wasChecked && checked.questions.includes(name))
      .map(([name, problem]) => [name, wordProblem(problem, texts.application)]),
  ]);

  function withdrawMessages(isAbout: (name: string) => boolean) {
    setChecked((last) => last && { ...last, questions: last.questions.filter((name) => !isAbout(name)) });
    setRefusal(
      (last) =>
        last && {
          ...last,
          messages: Object.fromEntries(Object.entries(last.messages).filter(([name]) => !isAbout(name))),
        },
    );
  }

  function showAndFocus(change: () => void) {
    flushSync(change);
    element.current?.querySelector<HTMLElement>('[data-retry]')?.focus();
    focusFirstInvalid(element.current);
  }

  function next() {
    const unfinished = step === 'documents' && (uploads.pending || uploads.failed);
    const questions = unfinished ? [] : Object.keys(problems);
    if (unfinished || questions.length > 0) return showAndFocus(() => setChecked({ step, questions }));
    withdrawMessages((name) => stepAsking(name) === step);
    setChecked(undefined);
    if (place.fromReview) place.returnTo('review');
    else place.open(neighbour(step, 1));
  }

  async function submit() {
    setBusy(true);
    setRefusal(undefined);
    try {
      const receipt = await submitApplication(invitation, answers, texts.code, saved);
      saved.clear();
      onSubmitted(receipt);
    } catch (error) {
      const found = readRefusal(error);
      showAndFocus(() => {
        setBusy(false);
        setRefusal(found);
        if (found.step) place.open(found.step);
      });
    }
  }

  function barrier(): string | undefined {
    if (step === 'review' && refusal && !refusal.step) return texts.refusals[refusal.reason];
    if (step !== 'documents' || !wasChecked) return undefined;
    if (uploads.failed) return texts.uploads.failed;
    return uploads.pending ? texts.uploads.pending : undefined;
  }

  return {
    element,
    place,
    answers,
    uploads,
    errors,
    busy,
    draft,
    /** Still at the step where an earlier visit stopped. */
    resumed: Boolean(invitation.draft) && step === first && !place.moved,
    forget: saved.clear,
    /** Why the form does not go on, when no single answer is at fault. */
    barrier: barrier(),
    onEntry(name: FieldName, entry: string) {
      setEntry(name, entry);
      withdrawMessages((about) => about === name);
    },
    onConsent(given: boolean) {
      setConsent(given);
      withdrawMessages((about) => about === 'consent');
    },
    onSubmit(event: SubmitEvent) {
      event.preventDefault();
      if (busy) return;
      if (step === 'review') void submit();
      else next();
    },
  };
}
