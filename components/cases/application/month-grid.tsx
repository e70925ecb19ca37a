import { Button } from '@/components/ui/button';
import type { CalendarDate } from '@/lib/domain/calendar';
import { useApplicationTexts } from './texts-context';

interface MonthGridProps {
  min: CalendarDate;
  max: CalendarDate;
  year: string | undefined;
  onYear: (year: string | undefined) => void;
  /** Gets the first of the month. */
  onPick: (date: CalendarDate) => void;
}

const yearOf = (date: CalendarDate) => Number(date.slice(0, 4));

/** A year, and then one of its months: a tap each. */
export function MonthGrid({ min, max, year, onYear, onPick }: MonthGridProps) {
  const { locale, calendar } = useApplicationTexts();
  if (!year) {
    const years = Array.from({ length: yearOf(max) - yearOf(min) + 1 }, (_, back) => String(yearOf(max) - back));
    return (
      <fieldset aria-label={calendar.year} translate="no" className="flex min-w-0 flex-wrap gap-2">
        {years.map((each) => (
          <Button key={each} variant="secondary" onClick={() => onYear(each)} className="grow basis-1/5 px-2!">
            {each}
          </Button>
        ))}
      </fieldset>
    );
  }

  const names = new Intl.DateTimeFormat(locale, { month: 'short', timeZone: 'UTC' });
  const firstDays = Array.from({ length: 12 }, (_, month) => `${year}-${String(month + 1).padStart(2, '0')}-01`);
  return (
    <>
      <Button
        autoFocus
        variant="quiet"
        aria-label={`${calendar.year} ${year}`}
        onClick={() => onYear(undefined)}
        className="text-lg"
      >
        <span translate="no">‹ {year}</span>
      </Button>
      <fieldset aria-label={calendar.month} className="flex min-w-0 flex-wrap gap-2">
        {firstDays
          .filter((date) => date <= max)
          .map((date) => (
            <Button
              key={date}
              variant="secondary"
              // The second tap of a double tap on a year lands here.
              onClick={({ detail }) => detail < 2 && onPick(date)}
              className="grow basis-1/4 px-2!"
            >
              {names.format(new Date(date))}
            </Button>
          ))}
      </fieldset>
      <p className="text-center text-muted text-sm">{calendar.firstDay}</p>
    </>
  );
}
