import { useFeature } from '@/components/shell/portal-context';
import type { Overview } from '@/lib/contract/endpoints/cases/lists';
import { formatDate } from '@/lib/domain/calendar';
import { formatRinggit } from '@/lib/domain/money';

interface TotalsCardProps {
  overview: Overview | undefined;
  from: string | undefined;
  to: string | undefined;
}

function describePeriod(from: string | undefined, to: string | undefined): string {
  if (from && from === to) return `on ${formatDate(from)}`;
  return [from && `from ${formatDate(from)}`, to && `${from ? 'to' : 'up to'} ${formatDate(to)}`]
    .filter(Boolean)
    .join(' ');
}

export function TotalsCard({ overview, from, to }: TotalsCardProps) {
  const hasReports = useFeature('reports');
  const period = describePeriod(from, to);
  const figureClass = overview ? 'font-bold tabular-nums' : 'font-bold tabular-nums opacity-40';
  return (
    <section aria-label="Totals" className="rounded-card bg-hero p-4 text-on-hero">
      <dl>
        <div>
          <dt className="text-sm">Total Fees Collected</dt>
          <dd translate="no" className={`${figureClass} text-[min(1.875rem,9vw)] tracking-tight`}>
            {formatRinggit(overview?.total_fee_collected ?? '0.00')}
          </dd>
        </div>
        <div className="mt-3 flex flex-wrap items-baseline justify-between gap-x-3 border-hero-line border-t pt-3">
          <dt className="text-sm">Approved Loan Amount</dt>
          <dd translate="no" className={figureClass}>
            {formatRinggit(overview?.total_approved_loan_amount ?? '0.00')}
          </dd>
        </div>
      </dl>
      <p className="mt-2 text-xs">Counts cases submitted {period || 'at any time'}.</p>
      {period && (
        <p className="text-xs">
          Their fees count whenever they were paid.{hasReports && ' For the fees paid on these dates, see Reports.'}
        </p>
      )}
    </section>
  );
}
