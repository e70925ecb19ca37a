'use client';

import 'react-day-picker/style.css';
import './calendar-sheet.css';
import type { ReactNode } from 'react';
import { DayPicker, type DayPickerProps } from 'react-day-picker';
import type { CalendarDate } from '@/lib/domain/calendar';
import { Button } from './button';
import { Sheet } from './sheet';

export interface CalendarSheetProps {
  title: string;
  value: CalendarDate | undefined;
  min: CalendarDate;
  max: CalendarDate;
  today: CalendarDate;
  /** Called with undefined by Clear. */
  onPick: (date: CalendarDate | undefined) => void;
  onClose: () => void;
  clearLabel?: string;
  closeLabel?: string;
  /** For another language. */
  wording?: Pick<DayPickerProps, 'locale' | 'formatters' | 'labels'>;
  /** Above the calendar. */
  children?: ReactNode;
  /** Shown in the calendar's place. */
  instead?: ReactNode;
  /** The day whose month it opens on while nothing is chosen. The last by default. */
  opensOn?: CalendarDate;
}

// Noon UTC in a calendar that is held to UTC, so that the phone's own zone never shifts a day.
const toDate = (date: CalendarDate) => new Date(`${date}T12:00:00Z`);
const toCalendarDate = (date: Date) => new Date(date.getTime()).toISOString().slice(0, 10);

/** Heavy: load it with `lazySheet` when it is opened. */
export function CalendarSheet({
  title,
  value,
  min,
  max,
  today,
  onPick,
  onClose,
  clearLabel = 'Clear',
  closeLabel,
  wording,
  children,
  instead,
  opensOn = max,
}: CalendarSheetProps) {
  const pick = (date: CalendarDate | undefined) => {
    onPick(date);
    onClose();
  };
  const clear = (
    <Button variant="quiet" onClick={() => pick(undefined)}>
      {clearLabel}
    </Button>
  );
  return (
    <Sheet title={title} onClose={onClose} closeLabel={closeLabel} action={clear}>
      {children}
      {instead || (
        <DayPicker
          {...wording}
          mode="single"
          required
          timeZone="UTC"
          weekStartsOn={1}
          fixedWeeks
          captionLayout="dropdown"
          reverseYears
          today={toDate(today)}
          selected={value ? toDate(value) : undefined}
          defaultMonth={toDate(value || opensOn)}
          startMonth={toDate(min)}
          endMonth={toDate(max)}
          disabled={(date) => toCalendarDate(date) < min || toCalendarDate(date) > max}
          onSelect={(date) => pick(toCalendarDate(date))}
        />
      )}
    </Sheet>
  );
}
