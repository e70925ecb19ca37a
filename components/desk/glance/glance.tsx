import type { RequestsProps } from '@/components/applicant/tracking/use-requests';
import { useFeature } from '@/components/shell/portal-context';
import { cardClass } from '@/components/ui/card';
import { useQuery } from '@/lib/client/use-query';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { isFulfilled } from '@/lib/domain/applicant/requests';
import { type CaseFacts, seeksAgreement } from '@/lib/domain/desk/next-step';
import { isOpen, isPaidOut } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import { AtHand } from './at-hand';
import { NextStep } from './next-step';
import { Standing } from './standing';

/** Asked for only where the next step depends on it, and kept for a sheet that is open when the case moves on. */
function useDesk({ id, status }: CaseDetail) {
  const [hasDesk, hasSigning] = [useFeature('desk'), useFeature('signing')];
  const isWanted =
    isStatus(status) && ((hasDesk && isPaidOut(status) && isOpen(status)) || (hasSigning && seeksAgreement(status)));
  const call = isWanted ? { params: { id } } : null;
  return useQuery('GET /loans/{id}/desk', call, { revalidateOnFocus: true, keepPreviousData: true }).data?.data;
}

function agreementIn(desk: Desk | undefined): CaseFacts['agreement'] {
  if (!desk) return 'unknown';
  const latest = desk.signing?.agreements.find(({ state }) => state !== 'void');
  if (latest) return latest.state === 'sent' ? 'sent' : undefined;
  return desk.signing?.is_on ? 'unsent' : undefined;
}

function billIn({ billing, fees }: Desk): CaseFacts['bill'] {
  if (billing?.slips.some(({ state }) => state === 'waiting')) return 'slip';
  return billing?.has_account && billing.to_invoice && Number(fees.balance) > 0 ? 'invoice' : undefined;
}

/** Undefined for a status that only an existing backend knows. */
function useFacts({ record, requests }: RequestsProps, desk: Desk | undefined): CaseFacts | undefined {
  const mayAsk = useFeature('tracking');
  const hasDesk = useFeature('desk');
  const hasSigning = useFeature('signing');
  if (!isStatus(record.status)) return undefined;
  return {
    status: record.status,
    held: record.files.flatMap(({ type, turned_down }) => (turned_down ? [] : type)),
    asked: requests.waiting.map(({ type }) => type),
    answered: [...requests.all.filter(isFulfilled).map(({ type }) => type), ...requests.unchecked],
    agreementWasSigned: record.agreement_was_signed,
    needsAssignee: record.quick_assign || (record.rights.assign && Boolean(record.assignee_deactivated)),
    mayMove: record.is_editable,
    mayAsk,
    mayRecordPayment: hasDesk && record.rights.edit_money,
    balance: isPaidOut(record.status) ? desk?.fees.balance : undefined,
    agreement: hasSigning ? agreementIn(desk) : undefined,
    bill: desk && billIn(desk),
  };
}

/** The case's first screen: how it stands, the likely next step, and what is always at hand. */
export function Glance(props: RequestsProps) {
  const desk = useDesk(props.record);
  const facts = useFacts(props, desk);
  return (
    <>
      <section aria-label="At a glance" className={`${cardClass} flex flex-col gap-3 p-4`}>
        <Standing {...props} facts={facts} />
        {facts && <NextStep {...props} facts={facts} desk={desk} />}
      </section>
      <AtHand {...props} />
    </>
  );
}
