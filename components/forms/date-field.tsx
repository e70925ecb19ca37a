import { useState } from 'react';
import { OPTIONAL } from '@/components/ui/field';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { PickerField } from '@/components/ui/picker-field';
import { addDays, type CalendarDate, formatDate } from '@/lib/domain/calendar';
import type { Entry } from './use-form';

const CalendarSheet = lazySheet(() => import('@/components/ui/calendar-sheet').then((module) => module.CalendarSheet));

export const daysAhead = (today: CalendarDate) => ({
  Tomorrow: addDays(today, 1),
  'In 3 days': addDays(today, 3),
  'In a week': addDays(today, 7),
});

interface DateFieldProps extends Entry {
  label: string;
  /** It may stay empty. Otherwise clearing it gives today. */
  isOptional?: boolean;
  days: { min: CalendarDate; max: CalendarDate };
  today: CalendarDate;
}

export function DateField({ label, isOptional, days, today, value, error, onChange }: DateFieldProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <PickerField
        {...{ label, error }}
        note={isOptional ? OPTIONAL : undefined}
        text={formatDate(value) || undefined}
        placeholder="Choose"
        onOpen={() => setOpen(true)}
      />
      {open && (
        <CalendarSheet
          {...days}
          title={label}
          value={value || undefined}
          opensOn={today}
          clearLabel={isOptional ? 'Clear' : 'Today'}
          today={today}
          onPick={(date) => onChange(date ?? (isOptional ? '' : today))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
