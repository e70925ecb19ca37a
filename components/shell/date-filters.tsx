import type { ComponentProps } from 'react';
import { FilterChip } from '@/components/ui/filter-chip';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { earliestFilterDate, formatDate } from '@/lib/domain/calendar';
import { useClock } from './use-clock';
import type { FilterProps } from './use-filter';

const CalendarSheet = lazySheet(() => import('@/components/ui/calendar-sheet').then((module) => module.CalendarSheet));

type CalendarProps = ComponentProps<typeof CalendarSheet>;

/** Asks for today only once it opens, because the first look at a time zone is slow on a cheap phone. */
function FilterCalendar({ min, max, ...sheet }: Omit<CalendarProps, 'min' | 'max'> & { min?: string; max?: string }) {
  const { today } = useClock();
  return <CalendarSheet {...sheet} min={min ?? earliestFilterDate(today)} max={max ?? today} />;
}

/** The start and end date. Each calendar stops at the other's date, so the range cannot be reversed. */
export function DateFilters({ filter: { date_from: start, date_to: end }, onChange }: FilterProps) {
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
        {(close) => <FilterCalendar title="Start date" value={start} max={end} onPick={setStart} onClose={close} />}
      </FilterChip>
      <FilterChip
        subject="end date"
        placeholder="End date"
        text={end && `To ${formatDate(end)}`}
        onClear={() => setEnd()}
      >
        {(close) => <FilterCalendar title="End date" value={end} min={start} onPick={setEnd} onClose={close} />}
      </FilterChip>
    </>
  );
}
