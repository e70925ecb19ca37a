import { CalendarDays } from 'lucide-react';
import { type ComponentType, useEffect, useState } from 'react';
import { controlClass, Field, type FieldProps } from '@/components/ui/field';
import { toast } from '@/components/ui/toast';
import type { CalendarDate } from '@/lib/domain/calendar';
import type { JoinedDateSheetProps } from './joined-date-sheet';
import { useApplicationTexts } from './texts-context';
import { wordField } from './wording';

interface JoinedDateFieldProps extends FieldProps {
  name: string;
  value: string;
  today: CalendarDate;
  onChange: (date: string) => void;
}

// Not `next/dynamic`: when the line is down that would throw, and take the form with it.
const loadSheet = () => import('./joined-date-sheet').catch(() => undefined);

export function JoinedDateField({ name, value, today, onChange, ...field }: JoinedDateFieldProps) {
  const texts = useApplicationTexts();
  const [Sheet, setSheet] = useState<ComponentType<JoinedDateSheetProps>>();
  useEffect(() => void loadSheet(), []);

  async function open() {
    const loaded = await loadSheet();
    if (loaded) setSheet(() => loaded.JoinedDateSheet);
    else toast.danger(texts.offline);
  }

  return (
    <>
      <Field {...field}>
        {(control) => (
          <button
            {...control}
            type="button"
            name={name}
            role="combobox"
            aria-haspopup="dialog"
            aria-expanded={Boolean(Sheet)}
            onClick={open}
            className={controlClass}
          >
            <span className="flex items-center justify-between gap-2 text-left">
              {wordField('employment_joined_date', value, texts) || texts.calendar.choose}
              <CalendarDays size={20} className="text-muted" />
            </span>
          </button>
        )}
      </Field>
      {Sheet && <Sheet {...{ value, today, onChange }} title={field.label} onClose={() => setSheet(undefined)} />}
    </>
  );
}
