import { DateField } from '@/components/forms/date-field';
import type { FieldOf } from '@/components/forms/use-form';
import { OPTIONAL } from '@/components/ui/field';
import { MoneyField } from '@/components/ui/money-field';
import { SelectField } from '@/components/ui/select-field';
import { TextArea } from '@/components/ui/text-field';
import type { BankSubmission } from '@/lib/contract/endpoints/cases/banks';
import type { DayRange } from '@/lib/domain/desk/forms';
import { outcomeKeys, outcomes } from '@/lib/domain/desk/outcomes';
import { groupThousands } from '@/lib/domain/money';
import { offerTermsOf } from './entries';
import { TermsFields } from './terms-fields';

const OUTCOMES = outcomeKeys.map((value) => ({ value, label: outcomes[value].label }));

const OFFER_ANSWERS = [
  { value: 'undecided', label: 'Not decided yet' },
  { value: 'accepted', label: 'Accepted' },
  { value: 'declined', label: 'Not taken' },
];

export const answerOf = (submission: BankSubmission | undefined, today: string) => ({
  outcome: submission?.outcome ?? 'pending',
  decided_on: submission?.decided_on ?? today,
  reason: submission?.reason ?? '',
  offer_amount: groupThousands(submission?.offer_amount ?? ''),
  ...offerTermsOf(submission),
  offer_answer: submission?.offer_answer ?? 'undecided',
});

export const answerChoices = {
  outcome: ['decided_on', 'reason', 'offer_amount', 'offer_rate', 'offer_rate_type', 'offer_months', 'offer_answer'],
} as const;

export function AnswerFields({ field, days }: { field: FieldOf<keyof ReturnType<typeof answerOf>>; days: DayRange }) {
  const outcome = field('outcome').value;
  return (
    <>
      <SelectField {...field('outcome')} label="Outcome" options={OUTCOMES} />
      {outcome === 'approved' && (
        <>
          <MoneyField {...field('offer_amount')} label="Amount offered" />
          <TermsFields
            rate={field('offer_rate')}
            rateType={field('offer_rate_type')}
            months={field('offer_months')}
            note={OPTIONAL}
          />
          <SelectField
            {...field('offer_answer')}
            label="The client's answer"
            hint="An accepted offer becomes the approved loan amount."
            options={OFFER_ANSWERS}
          />
        </>
      )}
      {(outcome === 'rejected' || outcome === 'withdrawn') && (
        <TextArea {...field('reason')} label="Reason" note={outcome === 'withdrawn' ? OPTIONAL : undefined} rows={2} />
      )}
      {outcome !== 'pending' && <DateField {...field('decided_on')} label="Decided on" days={days} today={days.max} />}
    </>
  );
}
