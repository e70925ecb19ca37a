import type { FieldOf } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { OPTIONAL } from '@/components/ui/field';
import { SelectField } from '@/components/ui/select-field';
import { BankField, SendingFields } from './bank-fields';
import { ANOTHER_BANK, type BankMomentName, type bankMoment } from './bank-moment';
import { TermsFields } from './terms-fields';

interface BankMomentProps {
  asked: ReturnType<typeof bankMoment>;
  field: FieldOf<BankMomentName>;
}

const listed = (banks: string[]) => new Intl.ListFormat('en-GB').format(new Set(banks));

export function BankMomentFields({ asked, field }: BankMomentProps) {
  const { moment, days, candidates, answered, isAnother, waitingAt, stillOpenAt, body } = asked;
  const { error, onChange } = field('submission_id');
  if (!moment) return null;
  return (
    <>
      {candidates.length > 0 && (
        <SelectField
          label={moment === 'approved' ? 'Approved by' : 'Rejected by'}
          placeholder={candidates.length > 1 ? 'Choose' : undefined}
          options={[
            ...candidates.map(({ id, bank }) => ({ value: String(id), label: bank })),
            { value: ANOTHER_BANK, label: 'Another bank' },
          ]}
          value={isAnother ? ANOTHER_BANK : (answered?.id ?? '')}
          error={error}
          onChange={onChange}
        />
      )}
      {isAnother && (
        <BankField
          {...field('bank')}
          note={candidates.length === 0 ? OPTIONAL : undefined}
          hint={moment === 'sent' && waitingAt.length > 0 ? `Already waiting at ${listed(waitingAt)}.` : undefined}
        />
      )}
      {body && moment === 'sent' && <SendingFields field={field} days={days} />}
      {body && moment === 'approved' && (
        <TermsFields
          rate={field('offer_rate')}
          rateType={field('offer_rate_type')}
          months={field('offer_months')}
          note={OPTIONAL}
        />
      )}
      {stillOpenAt.length > 0 && (
        <Banner tone="blue">The status stays as it is, because the case is still open at {listed(stillOpenAt)}.</Banner>
      )}
    </>
  );
}
