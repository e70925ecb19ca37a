import { ArrowDownUp } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import type { FilterProps } from '@/components/shell/use-filter';
import { Button } from '@/components/ui/button';
import { apiUrl } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer } from '@/lib/contract/calls';
import { type CaseFilter, firstPageQuery } from '@/lib/domain/case-filter';
import { formatCount } from '@/lib/domain/count';
import { ExportButton } from './export-button';

type FirstPage = Answer<'GET /loans'> | undefined;

/** Where the page does not tell it, it is counted apart, and again whenever the page is new. */
function useTotal(query: CaseFilter, firstPage: FirstPage): number | undefined {
  const isUntold = useFeature('queue') && firstPage !== undefined && firstPage.total === undefined;
  const counted = useQuery('GET /loans/count', isUntold ? { query } : null, { isSlow: true });
  const countedFor = useRef(firstPage);
  const recount = useEffectEvent(() => isUntold && !counted.isValidating && counted.mutate());
  useEffect(() => {
    if (countedFor.current && countedFor.current !== firstPage) void recount();
    countedFor.current = firstPage;
  }, [firstPage]);
  return firstPage?.total ?? counted.data?.data.total;
}

interface ListToolsProps extends FilterProps {
  mine: boolean;
  firstPage: FirstPage;
  /** Left out for those who may not assign. */
  onSelect?: () => void;
}

/** The count of what matches, its order, and what can be done with all of it. */
export function ListTools({ mine, firstPage, filter, onChange, onSelect }: ListToolsProps) {
  const { me, role } = usePortal();
  const hasQueue = useFeature('queue');
  const { page, order, ...narrowing } = firstPageQuery(mine ? { ...filter, assignee: String(me.id) } : filter);
  const total = useTotal(narrowing, firstPage);
  const hasRows = Boolean(firstPage?.data.length);
  // An existing backend exports customers, and only by the filters of Applications.
  const exported = hasQueue
    ? { href: apiUrl('GET /loans/export', { query: { ...narrowing, order } }), fileName: 'cases.xlsx' }
    : !mine && { href: apiUrl('GET /loans/toExcel', { query: narrowing }), fileName: 'users.xlsx' };

  return (
    <div className="-my-2.5 -mr-2 flex min-h-touch flex-wrap items-center justify-end text-sm">
      <p aria-live="polite" className="mr-auto font-semibold tabular-nums">
        {total !== undefined && `${formatCount(total)} ${total === 1 ? 'case' : 'cases'}`}
      </p>
      {hasQueue && (
        <Button variant="quiet" onClick={() => onChange({ order: order ? undefined : 'waiting' })} className="gap-1!">
          <ArrowDownUp size={16} />
          <span className="sr-only">Order: </span>
          {order ? 'Longest waiting' : 'Newest first'}
        </Button>
      )}
      {hasRows && onSelect && (
        <Button variant="quiet" onClick={onSelect}>
          Select
        </Button>
      )}
      {hasRows && role === 'master' && exported && <ExportButton asIcon {...exported} />}
    </div>
  );
}
