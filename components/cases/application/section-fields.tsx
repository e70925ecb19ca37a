'use client';

import type { ComponentProps } from 'react';
import type { FieldOf } from '@/components/forms/use-form';
import { MoneyField } from '@/components/ui/money-field';
import { SelectField } from '@/components/ui/select-field';
import { emailInput, TextArea, TextField } from '@/components/ui/text-field';
import { type FieldKind, type FieldName, fields, fieldsIn, type Section } from '@/lib/domain/application/fields';
import type { CalendarDate } from '@/lib/domain/calendar';
import { JoinedDateField } from './joined-date-field';
import { useApplicationTexts } from './texts-context';
import { isVerbatim, textFor, wordField } from './wording';

const KEYBOARDS: Partial<Record<FieldKind, ComponentProps<'input'>>> = {
  text: { autoCapitalize: 'words', spellCheck: false },
  ic: { inputMode: 'numeric' },
  count: { inputMode: 'numeric' },
  accountNumber: { inputMode: 'numeric' },
  phone: { type: 'tel' },
  officePhone: { type: 'tel' },
  email: emailInput,
};

interface SectionFieldsProps {
  section: Section;
  field: FieldOf<FieldName>;
  today: CalendarDate;
  withExtras: boolean;
  locked?: readonly FieldName[];
}

export function SectionFields(props: SectionFieldsProps) {
  return (
    <div className="flex flex-col gap-4">
      {fieldsIn(props.section, props.withExtras).map((name) => (
        <SectionField key={name} name={name} {...props} />
      ))}
    </div>
  );
}

function SectionField({ name, field: entryOf, today, locked }: SectionFieldsProps & { name: FieldName }) {
  const texts = useApplicationTexts();
  const { kind, choices = [], optional, autoComplete = 'off' } = fields[name];
  const { value, error, onChange } = entryOf(name);
  const readOnly = locked?.includes(name);
  const field = {
    name,
    label: texts.labels[name],
    note: optional && texts.optional,
    hint: textFor(texts.hints, name),
    error,
  };

  if (kind === 'fixed' || readOnly) return <TextField {...field} readOnly value={wordField(name, value, texts)} />;
  if (kind === 'joinedDate') {
    return <JoinedDateField {...field} value={value} today={today} onChange={onChange} />;
  }
  if (kind === 'amount') return <MoneyField {...field} value={value} onChange={onChange} />;

  const control = { ...field, value, onChange, autoComplete, 'aria-required': !optional };
  if (kind === 'address') return <TextArea {...control} />;
  if (kind !== 'choice') return <TextField {...control} {...KEYBOARDS[kind]} />;

  // An imported case may hold a choice that is not on the list.
  const offered = !value || choices.includes(value) ? choices : [value, ...choices];
  const options = offered.map((choice) => ({
    value: choice,
    label: wordField(name, choice, texts),
    isName: isVerbatim(name, choice),
  }));
  return <SelectField {...control} options={options} placeholder={texts.choose} />;
}
