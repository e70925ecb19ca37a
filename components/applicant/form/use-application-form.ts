import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { wordProblem } from '@/components/cases/application/wording';
import { uploadAddress, useUploads } from '@/components/cases/documents/use-uploads';
import { unseenInput } from '@/components/forms/entries';
import { refused } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import type { CaseFile } from '@/lib/client/upload-queue';
import type { SentDraft } from '@/lib/contract/endpoints/applicant/drafts';
import type { Step } from '@/lib/domain/application/fields';
import type { Invitation } from '../answers/invitation';
import { savedAnswers } from '../answers/saved-answers';
import { type Answers, formEntries, neighbour, reachableStep, rulesOf } from '../answers/steps';
import { useDraft } from '../drafts/use-draft';
import { useApplicantTexts } from '../frame/applicant-page';
import type { Receipt } from './receipt';
import { wasTold } from './receipt';
import { readRefusal, submitApplication, wordRefusal } from './submit-application';
import { usePlace } from './use-place';

export type ApplicationFormState = ReturnType<typeof useApplicationForm>;

// React throws this one away, with what was typed in it, if the page is translated before its script arrives.
let servedForm = globalThis.document?.querySelector<HTMLFormElement>('form[method=dialog]');

function answersOf({ consent, ...entries }: ReturnType<typeof formEntries>, files: CaseFile[]): Answers {
  return { entries, consent: Boolean(consent), files };
}

export function useApplicationForm(invitation: Invitation, onSubmitted: (receipt: Receipt) => void) {
  const { today, referral, forClient } = invitation;
  const texts = useApplicantTexts();
  const [saved] = useState(() => savedAnswers(invitation));
  const [rendered] = useState(() => formEntries(saved.onServer));
  const uploads = useUploads({
    initial: saved.onServer.files,
    destination: uploadAddress(forClient ? undefined : referral),
  });
  const unfinished = uploads.failed ? texts.uploads.failed : uploads.pending && texts.uploads.pending;
  // A file that is still on its way is the one thing that a reload would lose.
  useLeaveWarning(uploads.pending);

  const first = reachableStep(invitation.draft?.step ?? 'personal', saved.onServer, today);
  const place = usePlace(first, (wanted): Step => {
    const step = reachableStep(wanted, answers, today);
    return step === 'review' && unfinished ? 'documents' : step;
  });
  const { step } = place;
  const goOn = () => (place.fromReview ? place.returnTo('review') : place.open(neighbour(step, 1)));

  function finish(receipt: Receipt) {
    saved.clear();
    onSubmitted(receipt);
  }
  const onSent = ({ id, tracking_url }: SentDraft) => finish({ id, tracking_url, isEarlier: true });

  const form = useForm({
    initial: rendered,
    rules: () =>
      step === 'documents' && unfinished ? { uploads: refused(unfinished) } : rulesOf(step, uploads.files, today),
    next: step === 'review' ? undefined : goOn,
    async submit(entries): Promise<void> {
      finish(await submitApplication(invitation, answersOf(entries, uploads.files), texts.code, saved, draft));
    },
    fieldErrors: (error) => readRefusal(error).messages,
    onFailure(error) {
      const atFault = readRefusal(error).step;
      if (atFault) place.open(atFault);
    },
    wording: {
      problem: (problem) => wordProblem(problem, texts.application),
      refusal: (name, message) => wordRefusal(name, message, texts),
    },
  });
  const answers = useMemo(() => answersOf(form.entries, uploads.files), [form.entries, uploads.files]);
  // An agent's login can end halfway, which must not lead away from the client's answers.
  useLeaveWarning(Boolean(forClient) && form.touched.length > 0);
  const draft = useDraft(invitation, saved, {
    answers,
    step,
    onSent,
    onMerged({ entries, added, removed }) {
      form.set(entries);
      uploads.merge(added, removed);
    },
  });

  const [restored, setRestored] = useState(false);
  const restore = useEffectEvent(() => {
    const { sent } = invitation;
    if (sent && (saved.held(sent.draft_id) || !wasTold(sent))) return onSent(sent);
    const { answers: kept, mark } = saved.read();
    // On a slow line a step is on screen, and being filled in, well before its script.
    const found = { ...formEntries(kept), ...unseenInput(servedForm ?? form.element.current, rendered) };
    servedForm = null;
    form.set(found);
    uploads.reset(kept.files);
    place.resume((wanted) => reachableStep(wanted, answersOf(found, kept.files), today));
    draft.begin(mark);
    setRestored(true);
  });
  useLayoutEffect(() => restore(), []);
  useEffect(() => {
    if (restored) saved.write(answers);
  }, [restored, saved, answers]);

  const refusal = step === 'review' && form.failure && readRefusal(form.failure);
  return {
    ...form,
    place,
    answers,
    uploads,
    draft,
    /** Still at the step where an earlier visit stopped. */
    resumed: Boolean(invitation.draft) && step === first && !place.moved,
    forget: saved.clear,
    /** Why the form does not go on, when no single answer is at fault. */
    barrier: refusal && !refusal.step ? texts.refusals[refusal.reason] : form.errors.uploads,
  };
}
