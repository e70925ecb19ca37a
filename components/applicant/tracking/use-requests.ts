import type { CaseProps } from '@/components/cases/use-case';
import { useFeature } from '@/components/shell/portal-context';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { isFulfilled } from '@/lib/domain/applicant/requests';
import { isOpen } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';

export type PreloadedRequests = Preloaded<Answer<'GET /loans/{id}/requests'>>;

type RequestsQuery = ReturnType<typeof useRequestsQuery>;

export function useRequestsQuery(id: number, preloaded: PreloadedRequests | undefined) {
  const call = useFeature('tracking') ? { params: { id } } : null;
  return useQuery('GET /loans/{id}/requests', call, { preloaded, revalidateOnFocus: true });
}

export interface RequestsProps extends CaseProps {
  requests: ReturnType<typeof requestsOf>;
}

/** How a case stands with its applicant. */
export function requestsOf(record: CaseDetail, { data, error }: RequestsQuery) {
  const mayAsk = isStatus(record.status) && isOpen(record.status);
  const all = (mayAsk && data?.data) || [];
  return {
    mayAsk,
    all,
    waiting: all.filter((request) => !isFulfilled(request)),
    unchecked: (mayAsk && data?.unchecked) || [],
    error,
  };
}
