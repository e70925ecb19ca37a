import { useState } from 'react';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { PickerField } from '@/components/ui/picker-field';
import { type CalendarDate, formatDate } from '@/lib/domain/calendar';
import type { Entry } from './use-form';

const CalendarSheet = lazySheet(() => import('@/components/ui/calendar-sheet').then((module) => module.CalendarSheet));

interface DateFieldProps extends Entry {
  label: string;
  days: { min: CalendarDate; max: CalendarDate };
  today: CalendarDate;
}

export function DateField({ label, days, today, value, error, onChange }: DateFieldProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <PickerField {...{ label, error }} text={formatDate(value)} placeholder="Choose" onOpen={() => setOpen(true)} />
      {open && (
        <CalendarSheet
          {...days}
          title={label}
          value={value}
          clearLabel="Today"
          today={today}
          onPick={(date) => onChange(date ?? today)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
