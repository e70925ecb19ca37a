import { Check } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { Card, cardClass } from '@/components/ui/card';
import { casePath } from '@/lib/domain/routes';
import type { Invitation } from '../answers/invitation';
import { useApplicantTexts } from '../frame/applicant-page';
import { CallUs } from '../frame/call-us';
import type { Receipt } from './receipt';

interface SubmittedProps {
  receipt: Receipt;
  invitation: Invitation;
  onAnother: () => void;
}

export function Submitted({ receipt, invitation: { businessPhone, forClient }, onAnother }: SubmittedProps) {
  const texts = useApplicantTexts();
  const { submitted, tracking } = texts;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <div className="flex flex-col items-center gap-3 pt-6 pb-3 text-center">
        <span className="grid size-16 place-items-center rounded-full bg-brand-soft text-brand">
          <Check size={32} strokeWidth={2.5} />
        </span>
        <h1 ref={heading} tabIndex={-1} className="font-bold text-2xl tracking-tight">
          {receipt.isEarlier ? submitted.arrived : submitted.title}
        </h1>
        {receipt.isEarlier && <p className="text-muted">{submitted.earlier}</p>}
      </div>
      {receipt.id !== null && (
        <div className="rounded-card bg-hero p-4 text-center text-on-hero">
          <p className="text-sm">{submitted.caseNumber}</p>
          <p translate="no" className="my-1 font-bold text-4xl tabular-nums">
            #{receipt.id}
          </p>
          <p className="text-sm">{submitted.keepNumber}</p>
        </div>
      )}
      {forClient && receipt.id !== null && (
        <a href={casePath('my-cases', receipt.id)} className={buttonClass()}>
          {texts.forClient.openCase}
        </a>
      )}
      {!forClient && receipt.tracking_url && (
        <div className={`${cardClass} flex flex-col gap-3 p-4`}>
          <p className="text-sm">{tracking.keepLink}</p>
          <p translate="no" className="select-all break-all rounded-control bg-sunken p-3 text-sm">
            {receipt.tracking_url}
          </p>
          <a href={receipt.tracking_url} className={buttonClass()}>
            {tracking.open}
          </a>
        </div>
      )}
      <Card title={submitted.whatNext}>
        <ol className="flex flex-col gap-3">
          {[submitted.review, submitted.contact, submitted.banks].map((text, index) => (
            <li key={text} className="flex gap-3">
              <span
                aria-hidden
                className="grid size-[1.5rem] flex-none place-items-center rounded-full bg-brand-soft font-semibold text-brand text-sm"
              >
                {index + 1}
              </span>
              {text}
            </li>
          ))}
        </ol>
      </Card>
      <CallUs phone={businessPhone} />
      <Button variant="quiet" onClick={onAnother} className="mt-auto text-sm">
        {submitted.another}
      </Button>
    </>
  );
}
