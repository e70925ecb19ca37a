import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { isConflict } from '@/components/forms/save';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { MoneyField } from '@/components/ui/money-field';
import { TextArea } from '@/components/ui/text-field';
import { WholeAmounts } from '@/components/ui/whole-amounts';
import type { FeeAccount } from '@/lib/contract/endpoints/cases/fees';
import { isApiError } from '@/lib/contract/errors';
import { moneyLabels } from '@/lib/domain/application/labels';
import { formatRinggit } from '@/lib/domain/money';
import { goesToBank } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import { BankMomentFields } from '../banks/bank-moment-fields';
import { NoAgreementWarning } from '../banks/no-agreement-warning';
import { TakesBackWarning } from '../fees/takes-back-warning';
import { isOverpayment } from '../fees/use-overpayment';
import type { CaseProps } from '../use-case';
import { SavingOverlay } from './saving-overlay';
import { StatusPicker } from './status-picker';
import { useStatusForm } from './use-status-form';

const hasOwnNotice = (failure: Error) =>
  isConflict(failure) || isOverpayment(failure) || isApiError(failure, 'unauthenticated');

function feeHint({ agreed, collected }: FeeAccount) {
  const soFar = Number(collected) > 0 ? `The total, including the ${formatRinggit(collected)} paid so far.` : '';
  const hint = `${soFar} ${agreed ? `The agreed fee is ${formatRinggit(agreed)}.` : ''}`.trim();
  return hint && <WholeAmounts>{hint}</WholeAmounts>;
}

interface StatusSheetProps extends CaseProps {
  /** The status that is chosen to begin with. */
  suggested?: string;
  onClose: () => void;
}

export function StatusSheet({ suggested, onClose, ...props }: StatusSheetProps) {
  const { form, asked, overpayment, fees, nextStatuses, ...loading } = useStatusForm(props, onClose, suggested);
  const { money, commentNeeded } = asked;
  const { status } = form.entries;

  return (
    <FormSheet title="Update Application" onClose={onClose}>
      <Form form={form} submitLabel="Update Status" subject="This case">
        {nextStatuses && (
          <StatusPicker
            record={props.record}
            next={nextStatuses}
            value={status}
            error={form.errors.status}
            onChange={form.field('status').onChange}
          />
        )}
        {!nextStatuses && !loading.loadError && <RowsSkeleton />}
        {!nextStatuses && loading.loadError && (
          <>
            <Banner tone="red">{loading.loadError.message}</Banner>
            <Button variant="secondary" busy={loading.isLoading} onClick={loading.loadAgain}>
              Try again
            </Button>
          </>
        )}
        {isStatus(status) && goesToBank(status) && <NoAgreementWarning record={props.record} />}
        <BankMomentFields asked={asked.bank} field={form.field} />
        {money && (
          <MoneyField
            {...form.field(money)}
            label={moneyLabels[money]}
            note="(optional)"
            hint={money === 'fee_collected' && fees ? feeHint(fees) : undefined}
          />
        )}
        {money === 'fee_collected' && <TakesBackWarning record={props.record} total={form.entries[money]} />}
        {money === 'fee_collected' && overpayment.question(form.failure, form.entries[money])}
        {form.failure && !hasOwnNotice(form.failure) && <Banner tone="red">{form.failure.message}</Banner>}
        <TextArea {...form.field('comment')} label="Comment" note={commentNeeded ? undefined : '(optional)'} rows={2} />
      </Form>
      {form.busy && <SavingOverlay />}
    </FormSheet>
  );
}
