import { useState } from 'react';
import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { only } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { Rows } from '@/components/forms/rows';
import { refusing } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { type Entry, useForm } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { FormHeading } from '@/components/ui/card-parts';
import { ChoiceRow } from '@/components/ui/choice-row';
import { OPTIONAL } from '@/components/ui/field';
import { rowListClass } from '@/components/ui/infinite-list';
import { MoneyField } from '@/components/ui/money-field';
import { Switch } from '@/components/ui/switch';
import { emailInput, TextArea, TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { Lender } from '@/lib/contract/endpoints/cases/lenders';
import { employerTypes } from '@/lib/domain/application/choices';
import { choiceLabels } from '@/lib/domain/application/labels';
import { deskLimits } from '@/lib/domain/desk/forms';
import { readLender } from '@/lib/domain/desk/lender-form';
import { TermsFields } from '../banks/terms-fields';
import { CeilingFields } from './ceiling-fields';
import { blankContact, lenderBody, lenderEntries, servedIn } from './lender-entries';
import { MergeSheet } from './merge-sheet';

function EmployersServed({ value, onChange }: Entry) {
  const served = servedIn(value);
  const toggle = (type: string) => employerTypes.filter((each) => served.includes(each) !== (each === type));
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm">
        <span className="font-semibold">Employers served</span> <span className="text-muted">(tick none for all)</span>
      </legend>
      <div className={rowListClass}>
        {employerTypes.map((type) => (
          <ChoiceRow
            key={type}
            type="checkbox"
            checked={served.includes(type)}
            onChange={() => onChange(toggle(type).join())}
          >
            {choiceLabels[type]}
          </ChoiceRow>
        ))}
      </div>
    </fieldset>
  );
}

interface LenderSheetProps {
  opened?: Lender;
  lenders: Lender[];
  reload: () => Promise<unknown>;
  onClose: () => void;
}

export function LenderSheet({ opened, lenders, reload, onClose }: LenderSheetProps) {
  // One that has gone meanwhile stays on screen as it was opened.
  const lender = lenders.find(({ id }) => id === opened?.id) ?? opened;
  const [ending, setEnding] = useState<{ by: 'merge' | 'delete'; version?: number }>();
  const form = useForm({
    initial: lenderEntries(lender),
    shown: lender?.version,
    rules: (entries) => refusing(readLender(lenderBody(entries)).complaints),
    async submit(entries, touched, version) {
      const body = lenderBody(only(entries, touched));
      await (lender
        ? api('PATCH /lenders/{id}', { params: { id: lender.id }, body: { ...body, version } })
        : api('POST /lenders', { body }));
      return 'Lender saved';
    },
    reload,
    onFailure: toastUnlessAtField,
    onDone: onClose,
  });
  const { field } = form;
  const ended = { reload, onDone: onClose, onClose: () => setEnding(undefined) };

  return (
    <FormSheet title={lender?.name ?? 'New lender'} onClose={onClose}>
      <Form form={form} submitLabel="Save" subject="This lender" adds={lender ? undefined : 'lender'}>
        <TextField {...field('name')} label="Name" />
        <FormHeading>Its terms</FormHeading>
        <TermsFields
          rate={field('rate')}
          rateType={field('rate_type')}
          months={field('max_months')}
          monthsLabel="Longest term in months"
          note={OPTIONAL}
        />
        <CeilingFields field={field} note={OPTIONAL} />
        <MoneyField {...field('min_amount')} label="Smallest amount" note={OPTIONAL} />
        <MoneyField {...field('max_amount')} label="Largest amount" note={OPTIONAL} />
        <FormHeading>Whom it lends to</FormHeading>
        <MoneyField {...field('min_income')} label="Lowest gross monthly pay" note={OPTIONAL} />
        <TextField
          {...field('max_age')}
          label="Highest age at the last instalment"
          note={OPTIONAL}
          inputMode="numeric"
        />
        <EmployersServed {...field('employer_types')} />
        <FormHeading>Bankers</FormHeading>
        <Rows
          entry={field('contacts')}
          errors={form.errors}
          thing="banker"
          most={deskLimits.contacts}
          blank={blankContact}
        >
          {(ofBanker) => (
            <>
              <TextField {...ofBanker('name')} label="Banker's name" autoCapitalize="words" />
              <TextField {...ofBanker('phone')} label="Phone" note={OPTIONAL} type="tel" />
              <TextField {...ofBanker('email')} label="Email" note={OPTIONAL} {...emailInput} />
            </>
          )}
        </Rows>
        <TextArea {...field('note')} label="Note" note={OPTIONAL} hint="Staff see it beside each estimate." rows={2} />
        {lender && (
          <Switch
            label="Retired"
            hint="It is no longer offered. Its cases and reports stay."
            checked={Boolean(form.entries.is_retired)}
            onChange={(isRetired) => form.set({ is_retired: isRetired ? 'on' : '' })}
          />
        )}
      </Form>
      {lender && (
        <div className="flex flex-wrap gap-2 *:grow">
          <Button variant="secondary" onClick={() => setEnding({ by: 'merge', version: form.seen })}>
            Merge into another
          </Button>
          {!lender.is_in_use && (
            <Button variant="danger" onClick={() => setEnding({ by: 'delete', version: form.seen })}>
              Delete
            </Button>
          )}
        </div>
      )}
      {lender && ending?.by === 'merge' && <MergeSheet {...ended} {...{ lender, lenders }} />}
      {lender && ending?.by === 'delete' && (
        <ConfirmSheet
          {...ended}
          title="Delete this lender?"
          confirmLabel="Delete"
          doneText="Lender deleted"
          request={() => api('DELETE /lenders/{id}', { params: { id: lender.id }, query: { version: ending.version } })}
        >
          {lender.name} goes from the list, with its rules and bankers.
        </ConfirmSheet>
      )}
    </FormSheet>
  );
}
