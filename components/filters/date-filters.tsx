import dynamic from 'next/dynamic';
import { useClock } from '@/components/shell/use-clock';
import { earliestFilterDate, formatDate } from '@/lib/domain/calendar';
import { FilterChip } from './filter-chip';
import type { FilterProps } from './people-filters';

const CalendarSheet = dynamic(() => import('@/components/ui/calendar-sheet').then((module) => module.CalendarSheet), {
  loading: () => null,
});

/** The start and end date. Each calendar stops at the other's date, so the range cannot be reversed. */
export function DateFilters({ filter: { date_from: start, date_to: end }, onChange }: FilterProps) {
  const { today } = useClock();
  const earliest = earliestFilterDate(today);
  const setStart = (date?: string) => onChange({ date_from: date });
  const setEnd = (date?: string) => onChange({ date_from: start ?? date, date_to: date });
  return (
    <>
      <FilterChip
        subject="start date"
        placeholder="Start date"
        text={start && `From ${formatDate(start)}`}
        onClear={() => setStart()}
      >
        {(close) => (
          <CalendarSheet
            title="Start date"
            value={start}
            min={earliest}
            max={end ?? today}
            onPick={setStart}
            onClose={close}
          />
        )}
      </FilterChip>
      <FilterChip
        subject="end date"
        placeholder="End date"
        text={end && `To ${formatDate(end)}`}
        onClear={() => setEnd()}
      >
        {(close) => (
          <CalendarSheet
            title="End date"
            value={end}
            min={start ?? earliest}
            max={today}
            onPick={setEnd}
            onClose={close}
          />
        )}
      </FilterChip>
    </>
  );
}
