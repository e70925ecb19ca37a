import { CalendarSheet, type CalendarSheetProps } from '@/components/ui/calendar-sheet';
import { type CalendarDate, earliestJoinedDate, isCalendarDate } from '@/lib/domain/calendar';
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

export function JoinedDateSheet({ title, value, today, onChange, onClose }: JoinedDateSheetProps) {
  const texts = useApplicationTexts();
  return (
    <CalendarSheet
      title={title}
      value={isCalendarDate(value) ? value : undefined}
      min={earliestJoinedDate(today)}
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
