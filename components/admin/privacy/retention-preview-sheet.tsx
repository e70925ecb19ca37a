import { usePortal } from '@/components/shell/portal-context';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { rowListClass } from '@/components/ui/infinite-list';
import { Loaded } from '@/components/ui/loaded';
import { Sheet } from '@/components/ui/sheet';
import { useQuery } from '@/lib/client/use-query';
import { businessDay } from '@/lib/domain/business-time';
import { formatDate } from '@/lib/domain/calendar';
import { formatCount } from '@/lib/domain/count';
import { describePeriod } from '@/lib/domain/privacy';
import { statusLabel } from '@/lib/domain/statuses';

interface PreviewSheetProps {
  months: number;
  busy: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

function describeCount(count: number): string {
  if (count === 0) return 'No case has been closed for that long yet.';
  return `${formatCount(count)} ${count === 1 ? 'case' : 'cases'} would be erased for good, starting tonight.`;
}

export function PreviewSheet({ months, busy, onConfirm, onClose }: PreviewSheetProps) {
  const { timeZone } = usePortal();
  const query = useQuery('GET /retention/preview', { query: { months } });
  return (
    <Sheet title={`Erase after ${describePeriod(months)}`} onClose={onClose}>
      <Loaded query={query}>
        {({ case_count, oldest }) => (
          <>
            <Banner tone={case_count > 0 ? 'amber' : 'blue'}>
              {describeCount(case_count)} Others follow as they reach that age. Counts and sums stay.
            </Banner>
            {case_count > oldest.length && <p className="text-muted text-sm">The {oldest.length} oldest:</p>}
            {case_count > 0 && (
              <ul className={rowListClass}>
                {oldest.map(({ id, customer_name, status, closed_at }) => (
                  <li key={id} className="px-4 py-2">
                    <p translate="no" className="font-medium">
                      {customer_name ?? 'No name'}
                    </p>
                    <p className="text-muted text-sm">
                      #{id} · {statusLabel(status)} · {formatDate(businessDay(closed_at, timeZone))}
                    </p>
                  </li>
                ))}
              </ul>
            )}
            <Button variant="danger" busy={busy} onClick={onConfirm}>
              Turn on retention
            </Button>
          </>
        )}
      </Loaded>
    </Sheet>
  );
}
