import dynamic from 'next/dynamic';
import { useState } from 'react';
import { useClock } from '@/components/shell/use-clock';
import { PickerField } from '@/components/ui/picker-field';
import { businessDay } from '@/lib/domain/business-time';
import { formatDate } from '@/lib/domain/calendar';
import { type DayRange, pastDays } from '@/lib/domain/desk/forms';
import type { Entry } from './use-entries';

const CalendarSheet = dynamic(() => import('@/components/ui/calendar-sheet').then((module) => module.CalendarSheet), {
  loading: () => null,
});

/** The days on which something can have happened to this case. */
export function usePastDays({ created_at }: { created_at: string | null }): DayRange {
  const { now, today, timeZone } = useClock();
  return pastDays(businessDay(created_at ?? now, timeZone), today);
}

export function DateField({ label, days, value, error, onChange }: Entry & { label: string; days: DayRange }) {
  const { today } = useClock();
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
          onPick={(date) => onChange(date ?? today)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
