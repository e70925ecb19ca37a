'use client';

import { type MouseEvent, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Form } from '@/components/forms/form';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { ActionBar } from '@/components/ui/page';
import { Sentence } from '@/components/ui/sentence';
import type { Step } from '@/lib/domain/application/fields';
import { paths } from '@/lib/domain/routes';
import type { Invitation } from '../answers/invitation';
import { neighbour } from '../answers/steps';
import { DraftTools } from '../drafts/draft-tools';
import { useApplicantTexts } from '../frame/applicant-page';
import type { Receipt } from './receipt';
import { keepReceipt, keptReceipt, noteTold } from './receipt';
import { StepContent } from './step-content';
import { Stepper } from './stepper';
import { Submitted } from './submitted';
import { type ApplicationFormState, useApplicationForm } from './use-application-form';

export function ApplicationForm({ invitation, onAnother }: { invitation: Invitation; onAnother?: () => void }) {
  const [receipt, setReceipt] = useState<Receipt>();
  // Each application after the first starts blank, whatever draft the page came with.
  const [round, setRound] = useState(0);
  // A prospect's link is good for one application.
  const [prospect, setProspect] = useState(invitation.prospect);
  useLayoutEffect(() => setReceipt(keptReceipt()), []);

  // Back leads to the entry of a step, where a reload must find the receipt too.
  useEffect(() => {
    const carryAlong = () => receipt && keepReceipt(receipt);
    window.addEventListener('popstate', carryAlong);
    return () => window.removeEventListener('popstate', carryAlong);
  }, [receipt]);

  function finish(given?: Receipt) {
    keepReceipt(given);
    if (given && !invitation.forClient) noteTold(given);
    setReceipt(given);
    if (given && !given.isEarlier && (round > 0 || !invitation.holdsAnother)) setProspect(undefined);
    if (!receipt) setRound(round + 1);
    if (!given) onAnother?.();
  }

  if (receipt) return <Submitted receipt={receipt} invitation={invitation} onAnother={() => finish()} />;
  return (
    <Steps
      key={round}
      invitation={round ? { ...invitation, draft: null, sent: undefined, holdsAnother: false, prospect } : invitation}
      onFinished={finish}
    />
  );
}

/** Finished with a receipt when it is submitted, and without one when it is cleared. */
function Steps({ invitation, onFinished }: { invitation: Invitation; onFinished: (receipt?: Receipt) => void }) {
  const { forClient, drafts } = useApplicantTexts();
  const form = useApplicationForm(invitation, onFinished);

  function onCleared() {
    form.forget();
    onFinished();
  }

  return (
    // Outside a dialog this method does nothing, so a tap on Next before the script is here loses nothing.
    <Form form={form} method="dialog" className="flex flex-1 flex-col gap-4">
      <Stepper current={form.place.step} />
      <StepHeading step={form.place.step} />
      {invitation.holdsAnother && form.resumed && (
        <Banner tone="amber">
          <Sentence template={drafts.ofAnother} value={form.answers.entries.customer_name} />
        </Banner>
      )}
      {form.draft.started && (
        <DraftTools
          referral={invitation.referral}
          draft={form.draft}
          resumed={form.resumed && !invitation.holdsAnother}
          onCleared={onCleared}
        />
      )}
      {invitation.forClient && form.place.step === 'personal' && (
        <Banner tone="blue">
          {forClient.notice}{' '}
          <a href={paths.myCases} className="inline-block underline">
            {forClient.leave}
          </a>
        </Banner>
      )}
      <StepContent form={form} invitation={invitation} />
      <Actions form={form} />
    </Form>
  );
}

/** Each new step starts at the top, and is read out from its heading. */
function StepHeading({ step }: { step: Step }) {
  const texts = useApplicantTexts();
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);
  useLayoutEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    history.scrollRestoration = 'manual';
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [step]);

  return (
    <div>
      <h1 ref={heading} tabIndex={-1} className="font-bold text-2xl tracking-tight">
        {texts.headings[step]}
      </h1>
      <p className="mt-1 text-muted text-sm">{texts.introductions[step]}</p>
    </div>
  );
}

/** Submit appears where Next was, and a double tap on Next must not send the application unread. */
function ignoreSecondTap(event: MouseEvent) {
  if (event.detail > 1) event.preventDefault();
}

function Actions({ form: { place, barrier, busy } }: { form: ApplicationFormState }) {
  const texts = useApplicantTexts();
  const { step, fromReview } = place;
  const isReview = step === 'review';
  const onward = fromReview ? texts.toReview : texts.next;
  return (
    <ActionBar>
      <div className="flex flex-1 flex-wrap gap-2">
        {barrier && (
          <div className="w-full">
            <Banner tone="red">{barrier}</Banner>
          </div>
        )}
        {step !== 'personal' && !fromReview && (
          <Button variant="secondary" onClick={() => busy || place.returnTo(neighbour(step, -1))} className="grow">
            {texts.back}
          </Button>
        )}
        <Button type="submit" busy={busy} onClick={isReview ? ignoreSecondTap : undefined} className="grow-[3]">
          {isReview ? texts.submit : onward}
        </Button>
      </div>
    </ActionBar>
  );
}
