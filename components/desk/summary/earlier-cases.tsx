import Link from 'next/link';
import { StatusTag } from '@/components/cases/status-tag';
import { useClock } from '@/components/shell/use-clock';
import { Card } from '@/components/ui/card';
import { cardRowsClass } from '@/components/ui/card-parts';
import { joined } from '@/components/ui/facts';
import { rowClass } from '@/components/ui/infinite-list';
import { LinkIcon } from '@/components/ui/link-icon';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { businessDay } from '@/lib/domain/business-time';
import { formatDate } from '@/lib/domain/calendar';
import { formatRinggit } from '@/lib/domain/money';
import { casePath } from '@/lib/domain/routes';

export function EarlierCases({ cases }: { cases: Desk['earlier_cases'] }) {
  const { timeZone } = useClock();
  return (
    <Card title="Earlier Cases">
      {cases.length === 0 ? (
        <p className="text-muted text-sm">This client has applied before, in a case that you cannot see. Ask HQ.</p>
      ) : (
        <ul className={cardRowsClass}>
          {cases.map(({ id, status, lead_name, approved_loan_amount: approved, created_at }) => (
            <li key={id}>
              <Link href={casePath('edit', id)} prefetch={false} className={`${rowClass} space-y-1`}>
                <span className="flex flex-wrap items-center justify-between gap-x-3">
                  <StatusTag status={status} />
                  <span className="text-muted text-sm tabular-nums">
                    <LinkIcon>#{id}</LinkIcon>
                  </span>
                </span>
                <span className="block text-muted text-sm">
                  {joined(
                    formatDate(businessDay(created_at, timeZone)),
                    lead_name,
                    Number(approved) > 0 && `${formatRinggit(approved)} approved`,
                  )}
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
