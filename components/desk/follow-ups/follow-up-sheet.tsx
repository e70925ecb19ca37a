import type { DeskSheetProps } from '@/components/cases/use-case';
import { DateField, daysAhead } from '@/components/forms/date-field';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { QuickChoices } from '@/components/forms/quick-choices';
import { useForm } from '@/components/forms/use-form';
import { useClock } from '@/components/shell/use-clock';
import { OPTIONAL } from '@/components/ui/field';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { addDays } from '@/lib/domain/calendar';
import { followUpDays, followUpForm } from '@/lib/domain/desk/forms';

export function FollowUpSheet({
  record,
  desk: { follow_up: followUp, version },
  reload,
  onClose,
}: DeskSheetProps<Desk>) {
  const { today } = useClock();
  const date = followUp && followUp.date >= today ? followUp.date : addDays(today, 1);
  const form = useForm({
    initial: { date, note: followUp?.note ?? '' },
    rules: () => followUpForm(today),
    shown: version,
    submit: (entries, _touched, seen) =>
      api('PUT /loans/{id}/follow-up', { params: { id: record.id }, body: { ...entries, version: seen } }).then(
        () => 'Follow-up set',
      ),
    reload,
    onDone: onClose,
  });
  return (
    <FormSheet title="Follow-up" onClose={onClose}>
      <Form form={form} submitLabel="Save" subject="The follow-up">
        <DateField {...form.field('date')} label="Remind me on" days={followUpDays(today)} today={today} />
        <QuickChoices {...form.field('date')} choices={daysAhead(today)} />
        <TextArea {...form.field('note')} label="Note" note={OPTIONAL} rows={2} />
      </Form>
    </FormSheet>
  );
}
