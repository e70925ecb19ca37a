import Link from 'next/link';
import { useState } from 'react';
import { useApplicantSheet } from '@/components/applicant/tracking/use-applicant-sheet';
import type { RequestsProps } from '@/components/applicant/tracking/use-requests';
import { useAssigning } from '@/components/cases/assigning/use-assigning';
import { StatusSheet } from '@/components/cases/record/status-bar';
import { useFeature } from '@/components/shell/portal-context';
import { Button, buttonClass } from '@/components/ui/button';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { LinkIcon } from '@/components/ui/link-icon';
import { useQuery } from '@/lib/client/use-query';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { type CaseFacts, lackingDocuments, nextStep, type Step } from '@/lib/domain/desk/next-step';
import { caseDeskPath } from '@/lib/domain/routes';
import { statusLabel } from '@/lib/domain/statuses';
import type { MoneyStep } from './money-sheet';

const MoneySheet = lazySheet(() => import('./money-sheet').then((module) => module.MoneySheet));

const MONEY_STEPS = {
  agreement: 'send the agreement',
  signature: 'ask for the signature',
  invoice: 'send the invoice',
};

/** An existing backend has a pipeline of its own, so a move is offered only once it has named that status. */
function useStep(id: number, facts: CaseFacts): Step | undefined {
  const step = nextStep(facts);
  const isInDoubt = !useFeature('status_tools') && step?.kind === 'move';
  const allowed = useQuery('GET /loans/{id}/status', isInDoubt ? { params: { id } } : null).data?.data;
  if (step?.kind === 'tell' && !facts.mayAsk) return undefined;
  return !isInDoubt || allowed?.includes(step.to) ? step : undefined;
}

/** The sheets stand apart from the button, so that one which is open stays when the step changes. */
export function NextStep({ record, reload, requests, facts, desk }: RequestsProps & { facts: CaseFacts; desk?: Desk }) {
  const step = useStep(record.id, facts);
  const assigning = useAssigning({ record, reload });
  const applicant = useApplicantSheet({ record, reload, requests }, lackingDocuments(facts));
  const [moving, setMoving] = useState<{ to?: string }>();
  const [moneyStep, setMoneyStep] = useState<MoneyStep>();

  function buttonFor(chosen: Step) {
    const dialog = { 'aria-haspopup': 'dialog' } as const;
    switch (chosen.kind) {
      case 'assign':
        return (
          <Button {...dialog} busy={assigning.busy} onClick={assigning.open}>
            Next: assign it
          </Button>
        );
      case 'remind':
        return <Button {...applicant.opens('remind')}>Next: chase the documents</Button>;
      case 'ask':
        return <Button {...applicant.opens('ask')}>Next: request the documents</Button>;
      case 'tell':
        return <Button {...applicant.opens('tell')}>Next: keep the applicant posted</Button>;
      case 'bank_answer':
        return (
          <Button {...dialog} onClick={() => setMoving({})}>
            Next: record the bank's answer
          </Button>
        );
      case 'move':
        return (
          <Button {...dialog} onClick={() => setMoving(chosen)}>
            Next: {statusLabel(chosen.to)}
          </Button>
        );
      case 'agreement':
      case 'signature':
      case 'invoice': {
        const { kind } = chosen;
        return (
          <Button {...dialog} onClick={() => setMoneyStep(kind)}>
            Next: {MONEY_STEPS[kind]}
          </Button>
        );
      }
      case 'slip':
      case 'payment':
        return (
          <Link
            href={`${caseDeskPath(record.id)}#${chosen.kind === 'slip' ? 'billing' : 'fees'}`}
            prefetch={false}
            className={buttonClass()}
          >
            <LinkIcon />
            Next: {chosen.kind === 'slip' ? 'check the payment slip' : 'record a payment'}
          </Link>
        );
    }
  }

  return (
    <>
      {step && buttonFor(step)}
      {assigning.sheet}
      {applicant.sheet}
      {moneyStep && desk && (
        <MoneySheet {...{ record, reload, desk }} step={moneyStep} onClose={() => setMoneyStep(undefined)} />
      )}
      {moving && (
        <StatusSheet record={record} reload={reload} suggested={moving.to} onClose={() => setMoving(undefined)} />
      )}
    </>
  );
}
