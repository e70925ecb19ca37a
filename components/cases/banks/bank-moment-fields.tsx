import { Banner } from '@/components/ui/banner';
import { SelectField } from '@/components/ui/select-field';
import { BankField, SendingFields } from './bank-fields';
import { OPTIONAL, TermsFields } from './terms-fields';
import { ANOTHER_BANK, type useBankMoment } from './use-bank-moment';

interface BankMomentProps {
  asked: ReturnType<typeof useBankMoment>;
  errors: Record<string, string | undefined>;
}

const listed = (banks: string[]) => new Intl.ListFormat('en-GB').format(new Set(banks));

export function BankMomentFields({ asked, errors }: BankMomentProps) {
  const { moment, days, candidates, answered, isAnother, waitingAt, stillOpenAt, body, pick } = asked;
  const entry = asked.withErrors(errors);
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
          error={errors.submission_id}
          onChange={(event) => pick(event.target.value)}
        />
      )}
      {isAnother && (
        <BankField
          {...entry('bank')}
          note={candidates.length === 0 ? OPTIONAL : undefined}
          hint={moment === 'sent' && waitingAt.length > 0 ? `Already waiting at ${listed(waitingAt)}.` : undefined}
        />
      )}
      {body && moment === 'sent' && <SendingFields entry={entry} days={days} />}
      {body && moment === 'approved' && (
        <TermsFields
          rate={entry('offer_rate')}
          rateType={entry('offer_rate_type')}
          months={entry('offer_months')}
          note={OPTIONAL}
        />
      )}
      {stillOpenAt.length > 0 && (
        <Banner tone="blue">The status stays as it is, because the case is still open at {listed(stillOpenAt)}.</Banner>
      )}
    </>
  );
}
