import type { ComponentProps } from 'react';
import { Button } from '@/components/ui/button';
import { FilterChip } from '@/components/ui/filter-chip';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { earliestFilterDate, formatDate, monthBefore, monthUpTo } from '@/lib/domain/calendar';
import { useClock } from './use-clock';
import type { FilterProps } from './use-filter';

const CalendarSheet = lazySheet(() => import('@/components/ui/calendar-sheet').then((module) => module.CalendarSheet));

interface FilterCalendarProps extends Omit<ComponentProps<typeof CalendarSheet>, 'min' | 'max' | 'today'> {
  min?: string;
  max?: string;
  onPeriod: FilterProps['onChange'];
}

/** Asks for today only once it opens, because the first look at a time zone is slow on a cheap phone. */
function FilterCalendar({ min, max, onPeriod, ...sheet }: FilterCalendarProps) {
  const { today } = useClock();
  const periods = { 'This month': monthUpTo(today), 'Last month': monthBefore(today) };
  return (
    <CalendarSheet {...sheet} min={min ?? earliestFilterDate(today)} max={max ?? today} today={today}>
      <div className="flex flex-wrap gap-2">
        {Object.entries(periods).map(([label, dates]) => (
          <Button
            key={label}
            variant="secondary"
            onClick={() => {
              onPeriod(dates);
              sheet.onClose();
            }}
            className="grow"
          >
            {label}
          </Button>
        ))}
      </div>
    </CalendarSheet>
  );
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
        {(close) => (
          <FilterCalendar
            title="Start date"
            value={start}
            max={end}
            onPick={setStart}
            onPeriod={onChange}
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
          <FilterCalendar
            title="End date"
            value={end}
            min={start}
            onPick={setEnd}
            onPeriod={onChange}
            onClose={close}
          />
        )}
      </FilterChip>
    </>
  );
}
