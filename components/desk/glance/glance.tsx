import type { RequestsProps } from '@/components/applicant/tracking/use-requests';
import { useFeature } from '@/components/shell/portal-context';
import { cardClass } from '@/components/ui/card';
import { useQuery } from '@/lib/client/use-query';
import { isFulfilled } from '@/lib/domain/applicant/requests';
import type { CaseFacts } from '@/lib/domain/desk/next-step';
import { isOpen, isPaidOut } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import { AtHand } from './at-hand';
import { NextStep } from './next-step';
import { Standing } from './standing';

/** Undefined for a status that only an existing backend knows. */
function useFacts({ record, requests }: RequestsProps): CaseFacts | undefined {
  const mayAsk = useFeature('tracking');
  const hasDesk = useFeature('desk');
  const isCollecting = hasDesk && isStatus(record.status) && isPaidOut(record.status) && isOpen(record.status);
  const call = isCollecting ? { params: { id: record.id } } : null;
  const desk = useQuery('GET /loans/{id}/desk', call, { revalidateOnFocus: true });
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
    balance: desk.data?.data.fees.balance,
  };
}

/** The case's first screen: how it stands, the likely next step, and what is always at hand. */
export function Glance(props: RequestsProps) {
  const facts = useFacts(props);
  return (
    <>
      <section aria-label="At a glance" className={`${cardClass} flex flex-col gap-3 p-4`}>
        <Standing {...props} facts={facts} />
        {facts && <NextStep {...props} facts={facts} />}
      </section>
      <AtHand {...props} />
    </>
  );
}
