import Link from 'next/link';
import type { ReactNode } from 'react';
import type { RequestsProps } from '@/components/applicant/tracking/use-requests';
import { withStanding } from '@/components/cases/record/assignment-panel';
import { useAction } from '@/components/forms/use-action';
import { useFeature } from '@/components/shell/portal-context';
import { useClock } from '@/components/shell/use-clock';
import { Button } from '@/components/ui/button';
import { classNames } from '@/components/ui/class-names';
import { joined } from '@/components/ui/facts';
import { api } from '@/lib/client/api';
import { documentLabels } from '@/lib/domain/application/labels';
import { formatDayAndMonth } from '@/lib/domain/calendar';
import { attentionOf } from '@/lib/domain/desk/attention';
import { seeksLender } from '@/lib/domain/desk/bank-status';
import { type CaseFacts, lackingDocuments, lackingSignature } from '@/lib/domain/desk/next-step';
import type { DocumentType } from '@/lib/domain/documents';
import { formatRinggit } from '@/lib/domain/money';
import { isOpen, isPaidOut } from '@/lib/domain/pipeline';
import { caseDeskPath, caseDocumentsPath } from '@/lib/domain/routes';
import { FinishButton } from '../follow-ups/finish-button';

const CALLS_FOR_ACTION = 'font-semibold text-amber';

const lineButton = { variant: 'quiet', className: '-my-3.5 -mr-2 min-w-touch flex-none self-center' } as const;

function Line({ label, action, children }: { label: string; action?: ReactNode; children: ReactNode }) {
  return (
    <div className="flex flex-wrap gap-x-3">
      <dt className="w-[5.25em] flex-none text-muted">{label}</dt>
      <dd className="flex min-w-0 flex-1 basis-[9em] justify-between gap-2">
        <span className="min-w-0">{children}</span>
        {action}
      </dd>
    </div>
  );
}

const labelled = (types: DocumentType[]) => types.map((type) => documentLabels[type]).join(', ');

function Missing({ facts }: { facts: CaseFacts }) {
  const { status, balance, asked } = facts;
  const missing = [
    balance && Number(balance) > 0 && `${formatRinggit(balance)} of the fee`,
    balance === null && 'An agreed fee',
    lackingSignature(facts),
    labelled(lackingDocuments(facts)),
    asked.length > 0 && `Asked for: ${labelled(asked)}`,
  ].filter(Boolean);
  const isUnknown = useFeature('desk') && isPaidOut(status) && balance === undefined;
  return <Line label="Missing">{missing.join('. ') || (isUnknown ? '–' : 'Nothing')}</Line>;
}

function Unchecked({ record: { id, version }, reload, requests }: RequestsProps) {
  const { busy, run } = useAction({ reload });
  const check = () =>
    api('POST /loans/{id}/answers/checked', { params: { id }, body: { version } }).then(() => 'Marked as checked');
  const action = (
    <Button {...lineButton} aria-label="Done checking" busy={busy} onClick={() => run(check)}>
      {!busy && 'Done'}
    </Button>
  );
  return (
    <Line label="To check" action={action}>
      <Link href={caseDocumentsPath(id)} prefetch={false} className={`${CALLS_FOR_ACTION} underline`}>
        {labelled(requests.unchecked)}
      </Link>
      , from the applicant
    </Line>
  );
}

/** A line for each thing that there is to say. */
export function Standing({ facts, ...props }: RequestsProps & { facts: CaseFacts | undefined }) {
  const { record, reload, requests } = props;
  const { today, timeZone } = useClock();
  const { status, status_since, follow_up_on, follow_up_note, lenders = [], amount } = record;
  const {
    days = 0,
    stalled,
    due,
  } = (status_since && attentionOf({ status, status_since, follow_up_on }, today, timeZone)) || {};
  const isUnderWay = facts !== undefined && isOpen(facts.status);
  const isSeeking = useFeature('lenders') && seeksLender(status);
  const assignee = withStanding(record.assignee_name, record.assignee_deactivated);
  const finish = (
    <FinishButton
      {...lineButton}
      record={record}
      reload={reload}
      version={record.version}
      aria-label="Follow-up done"
    />
  );

  return (
    <dl className="flex flex-col gap-2 text-sm">
      {isUnderWay && days > 0 && (
        <Line label="Waiting">
          <span className={stalled ? CALLS_FOR_ACTION : undefined}>
            {days} {days === 1 ? 'day' : 'days'} in this status{stalled && ' · Stalled'}
          </span>
        </Line>
      )}
      {(lenders.length > 0 || amount) && (
        <Line label="Loan">
          <span translate="no">{joined(lenders.join(', '), amount && formatRinggit(amount))}</span>
        </Line>
      )}
      {!amount && lenders.length === 0 && isSeeking && (
        <Line label="Loan">
          {record.wanted_amount && (
            <span translate="no" className="mr-1">
              {formatRinggit(record.wanted_amount)} wanted{' '}
            </span>
          )}
          <Link
            href={`${caseDeskPath(record.id)}#affordability`}
            prefetch={false}
            className="inline-block font-semibold text-brand underline"
          >
            Who will lend
          </Link>
        </Line>
      )}
      <Line label="Lead">
        <span translate="no">{withStanding(record.lead_name, record.lead_deactivated) ?? '–'}</span>
      </Line>
      <Line label="Assignee">{assignee ? <span translate="no">{assignee}</span> : 'Unassigned'}</Line>
      {isUnderWay && <Missing facts={facts} />}
      {requests.unchecked.length > 0 && <Unchecked {...props} />}
      {follow_up_on && (
        <Line label="Follow-up" action={due && finish}>
          {/* The desk has the whole of a long note. */}
          <Link
            href={caseDeskPath(record.id)}
            prefetch={false}
            className={classNames('line-clamp-5', due && CALLS_FOR_ACTION)}
          >
            {[due ? 'Due' : formatDayAndMonth(follow_up_on), follow_up_note].filter(Boolean).join(': ')}
          </Link>
        </Line>
      )}
    </dl>
  );
}
