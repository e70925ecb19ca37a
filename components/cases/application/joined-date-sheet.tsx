import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { CalendarSheet, type CalendarSheetProps } from '@/components/ui/calendar-sheet';
import { type CalendarDate, earliestJoinedDate, isCalendarDate } from '@/lib/domain/calendar';
import { MonthGrid } from './month-grid';
import type { ApplicationTexts } from './texts';
import { useApplicationTexts } from './texts-context';

export interface JoinedDateSheetProps {
  title: string;
  value: string;
  today: CalendarDate;
  onChange: (date: string) => void;
  onClose: () => void;
}

/** From the browser's own names for months and days, which saves sending a locale. */
function calendarWording({ locale, calendar }: ApplicationTexts): CalendarSheetProps['wording'] {
  const format = (options: Intl.DateTimeFormatOptions) => {
    const formatter = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
    return (date: Date) => formatter.format(date);
  };
  const monthAndYear = format({ month: 'long', year: 'numeric' });
  const weekday = format({ weekday: 'short' });
  return {
    formatters: {
      formatCaption: monthAndYear,
      formatMonthDropdown: format({ month: 'long' }),
      formatWeekdayName: (date) => weekday(date).slice(0, 2),
    },
    labels: {
      labelGrid: monthAndYear,
      labelDayButton: format({ dateStyle: 'full' }),
      labelWeekday: format({ weekday: 'long' }),
      labelNav: () => calendar.month,
      labelMonthDropdown: () => calendar.month,
      labelYearDropdown: () => calendar.year,
      labelPrevious: () => calendar.previous,
      labelNext: () => calendar.next,
    },
  };
}

/** Few remember the day, so it starts with the year and the month. A date that is there opens the calendar. */
export function JoinedDateSheet({ title, value, today, onChange, onClose }: JoinedDateSheetProps) {
  const texts = useApplicationTexts();
  const [isByDay, setIsByDay] = useState(isCalendarDate(value));
  const [year, setYear] = useState<string>();
  const min = earliestJoinedDate(today);

  function pick(date: CalendarDate) {
    onChange(date);
    onClose();
  }
  const byMonth = (
    <>
      <MonthGrid min={min} max={today} year={year} onYear={setYear} onPick={pick} />
      <Button variant="quiet" onClick={() => setIsByDay(true)}>
        {texts.calendar.exactDay}
      </Button>
    </>
  );
  return (
    <CalendarSheet
      title={title}
      value={isCalendarDate(value) ? value : undefined}
      min={min}
      opensOn={year && `${year}-01-01`}
      instead={!isByDay && byMonth}
      max={today}
      today={today}
      onPick={(date) => onChange(date ?? '')}
      onClose={onClose}
      clearLabel={texts.calendar.clear}
      closeLabel={texts.calendar.close}
      wording={calendarWording(texts)}
    />
  );
}
