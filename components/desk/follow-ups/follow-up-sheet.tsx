import { asInput, OPTIONAL } from '@/components/cases/banks/terms-fields';
import type { DeskSheetProps } from '@/components/cases/use-case';
import { DateField } from '@/components/forms/date-field';
import { FormSheet } from '@/components/forms/form-sheet';
import { useClock } from '@/components/shell/use-clock';
import { Button } from '@/components/ui/button';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { addDays } from '@/lib/domain/calendar';
import { followUpDays, followUpForm } from '@/lib/domain/desk/forms';

const DAYS_AHEAD = { Tomorrow: 1, 'In 3 days': 3, 'In a week': 7 };

export function FollowUpSheet({ record, desk: { follow_up: followUp }, ...sheet }: DeskSheetProps) {
  const { today } = useClock();
  const date = followUp && followUp.date >= today ? followUp.date : addDays(today, 1);
  return (
    <FormSheet
      {...sheet}
      title="Follow-up"
      initial={{ date, note: followUp?.note ?? '' }}
      rules={() => followUpForm(today)}
      save={(body) => api('PUT /loans/{id}/follow-up', { params: { id: record.id }, body })}
      savedText="Follow-up set"
    >
      {(entry, entries) => (
        <>
          <DateField {...entry('date')} label="Remind me on" days={followUpDays(today)} />
          <div className="-mt-2 flex flex-wrap gap-2 text-sm">
            {Object.entries(DAYS_AHEAD).map(([label, days]) => (
              <Button
                key={label}
                variant="secondary"
                aria-pressed={entries.date === addDays(today, days)}
                onClick={() => entry('date').onChange(addDays(today, days))}
                className="grow px-2! aria-pressed:border-brand aria-pressed:bg-brand-soft aria-pressed:text-brand"
              >
                {label}
              </Button>
            ))}
          </div>
          <TextArea {...asInput(entry('note'))} label="Note" note={OPTIONAL} rows={2} />
        </>
      )}
    </FormSheet>
  );
}
