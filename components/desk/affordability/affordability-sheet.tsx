import { TermsFields } from '@/components/cases/banks/terms-fields';
import { CeilingFields } from '@/components/cases/lenders/ceiling-fields';
import { useLenders } from '@/components/cases/lenders/use-lenders';
import { only, type Typed } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { refusing } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { useFeature } from '@/components/shell/portal-context';
import { cardClass } from '@/components/ui/card';
import { FormHeading } from '@/components/ui/card-parts';
import { OPTIONAL } from '@/components/ui/field';
import { MoneyField } from '@/components/ui/money-field';
import { SelectField } from '@/components/ui/select-field';
import { TextField } from '@/components/ui/text-field';
import { employerTypes } from '@/lib/domain/application/choices';
import { choiceLabels, fieldLabels } from '@/lib/domain/application/labels';
import { estimate } from '@/lib/domain/desk/estimate';
import { ageForm, contradictionsIn, readEstimate } from '@/lib/domain/desk/estimate-form';
import type { AffordabilityProps } from './affordability-card';
import { DebtFields } from './debt-fields';
import { clientEntries, estimateBody, likelyLender, termEntries } from './estimate-entries';
import { EstimateFigures } from './estimate-figures';

const EMPLOYERS = employerTypes.map((value) => ({ value, label: choiceLabels[value] ?? value }));

function check(entries: Typed) {
  const { figures, complaints } = readEstimate(estimateBody(entries));
  return { figures, complaints: figures ? contradictionsIn(figures) : complaints };
}

function LiveEstimate({ entries }: { entries: Typed }) {
  const { figures, complaints } = check(entries);
  const [contradiction] = Object.values(complaints);
  return (
    <div aria-live="polite" className={`${cardClass} p-4`}>
      {figures && !contradiction ? (
        <EstimateFigures {...figures} estimate={estimate(figures)} />
      ) : (
        <p className="text-muted text-sm">
          {figures ? `${contradiction}.` : 'The estimate appears here as you fill in the figures.'}
        </p>
      )}
    </div>
  );
}

export function AffordabilitySheet(props: AffordabilityProps & { onClose: () => void }) {
  const { saved, stated, age, version, save, reload, onClose } = props;
  // An installation from before the list of lenders knows only the net income and one total.
  const isDetailed = useFeature('lenders');
  const lenders = useLenders() ?? [];
  const client = clientEntries(saved, stated, age);
  const form = useForm({
    initial: (typed) => {
      const known = { ...client, ...typed };
      return { ...client, ...termEntries(saved, likelyLender(lenders, known), known) };
    },
    choices: { debts: ['commitments'] },
    rules: (entries) => ({ ...ageForm, ...refusing(check(entries).complaints) }),
    shown: version,
    submit: (entries, touched, seen) =>
      save({ ...estimateBody(saved ? only(entries, touched) : entries), version: seen }).then(() => 'Estimate saved'),
    reload,
    onFailure: toastUnlessAtField,
    onDone: onClose,
  });
  const { field, entries } = form;
  const lender = !saved && !form.touched.includes('rate') && likelyLender(lenders, entries);

  return (
    <FormSheet title="Affordability" onClose={onClose}>
      <Form form={form} submitLabel="Save" subject="The estimate">
        {isDetailed && <MoneyField {...field('gross_income')} label={fieldLabels.gross_income} note={OPTIONAL} />}
        <MoneyField
          {...field('net_income')}
          label="Net monthly income"
          hint="After EPF, SOCSO and tax, and before any loan."
        />
        {isDetailed && (
          <SelectField
            {...field('employer_type')}
            label={fieldLabels.employer_type}
            note={OPTIONAL}
            options={EMPLOYERS}
            placeholder="Not known"
          />
        )}
        {age !== undefined && <TextField {...field('age')} label="Age" note={OPTIONAL} inputMode="numeric" />}
        <FormHeading>Debts</FormHeading>
        <DebtFields field={field} errors={form.errors} set={form.set} mayList={isDetailed} />
        <FormHeading>The loan</FormHeading>
        <MoneyField {...field('wanted_amount')} label={fieldLabels.wanted_amount} />
        <TermsFields
          rate={field('rate')}
          rateType={field('rate_type')}
          months={field('months')}
          rateHint={lender ? `It starts from the rate and ceiling of ${lender.name}.` : undefined}
          monthsHint={isDetailed ? "A lender's own longest term holds where that is shorter." : undefined}
        />
        <CeilingFields field={field} withBasis={isDetailed} />
        <LiveEstimate entries={entries} />
      </Form>
    </FormSheet>
  );
}
