import { useRef } from 'react';
import { DateField, daysAhead } from '@/components/forms/date-field';
import { only, type Typed } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { QuickChoices } from '@/components/forms/quick-choices';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { useClock } from '@/components/shell/use-clock';
import { OPTIONAL } from '@/components/ui/field';
import { SelectField } from '@/components/ui/select-field';
import { TextArea, TextField } from '@/components/ui/text-field';
import type { Sent } from '@/lib/contract/calls';
import type { Prospect } from '@/lib/contract/endpoints/applicant/prospects';
import { isApiError } from '@/lib/contract/errors';
import { prospectForm, sourceLabels, sources } from '@/lib/domain/applicant/prospects';
import { followUpDays } from '@/lib/domain/desk/forms';
import { formatPhone } from '@/lib/domain/phone';

const SOURCES = sources.map((value) => ({ value, label: sourceLabels[value] }));

const isDuplicate = (error: unknown) => isApiError(error) && error.details.problem === 'duplicate_phone';

const bodyOf = ({ source, ...rest }: Typed) => ({
  ...rest,
  ...(source !== undefined && { source: sources.find((known) => known === source) ?? null }),
});

interface ProspectFormOptions {
  prospect?: Prospect;
  save: (body: Sent<'PATCH /prospects/{id}', 'body'>) => Promise<unknown>;
  reload?: () => Promise<unknown>;
  onDone?: () => void;
}

/** A phone that the firm already has is refused once, with the reason. The same button then saves it anyway. */
export function useProspectForm({ prospect, save, reload, onDone }: ProspectFormOptions) {
  const { today } = useClock();
  const warnedOf = useRef<string>(undefined);
  const form = useForm({
    initial: {
      name: prospect?.name ?? '',
      phone: formatPhone(prospect?.phone ?? ''),
      source: prospect?.source ?? '',
      callback_on: prospect?.callback_on ?? '',
      note: prospect?.note ?? '',
    },
    shown: prospect?.version,
    rules: (_entries, touched) => {
      const { callback_on, ...rules } = prospectForm(today);
      return { ...rules, callback_on: touched.includes('callback_on') && callback_on };
    },
    submit: (entries, touched, version) =>
      save({ ...bodyOf(only(entries, touched)), allow_duplicate: warnedOf.current === entries.phone, version }).catch(
        (error) => {
          if (isDuplicate(error)) warnedOf.current = entries.phone;
          throw error;
        },
      ),
    reload,
    onFailure: toastUnlessAtField,
    onDone,
  });
  return { ...form, isWarned: warnedOf.current === form.entries.phone };
}

export function ProspectForm({ form, isNew }: { form: ReturnType<typeof useProspectForm>; isNew?: boolean }) {
  const { today } = useClock();
  const { field } = form;
  return (
    <Form
      form={form}
      submitLabel={form.isWarned ? 'Save anyway' : 'Save'}
      subject="This prospect"
      adds={isNew ? 'prospect' : undefined}
      autoComplete="off"
    >
      <TextField {...field('name')} label="Name" autoCapitalize="words" spellCheck={false} autoFocus={isNew} />
      <TextField {...field('phone')} label="Phone number" type="tel" />
      <SelectField {...field('source')} label="Source" note={OPTIONAL} options={SOURCES} placeholder="Not known" />
      <DateField {...field('callback_on')} label="Call back on" isOptional days={followUpDays(today)} today={today} />
      <QuickChoices {...field('callback_on')} choices={{ Today: today, ...daysAhead(today) }} />
      <TextArea {...field('note')} label="Note" note={OPTIONAL} rows={2} />
    </Form>
  );
}
