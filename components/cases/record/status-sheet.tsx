import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { MoneyField } from '@/components/ui/money-field';
import { Sheet } from '@/components/ui/sheet';
import { TextArea } from '@/components/ui/text-field';
import type { Desk } from '@/lib/contract/endpoints/desk';
import { moneyLabels } from '@/lib/domain/application/labels';
import { formatRinggit } from '@/lib/domain/money';
import { goesToBank } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import { BankMomentFields } from '../banks/bank-moment-fields';
import { NoAgreementWarning } from '../banks/no-agreement-warning';
import type { CaseProps } from '../use-case';
import { SavingOverlay } from './saving-overlay';
import { StatusPicker } from './status-picker';
import { useStatusForm } from './use-status-form';

function feeHint({ agreed, collected }: Desk['fees']): string {
  const soFar = Number(collected) > 0 ? `The total, including the ${formatRinggit(collected)} paid so far.` : '';
  return `${soFar} ${agreed ? `The agreed fee is ${formatRinggit(agreed)}.` : ''}`.trim();
}

export function StatusSheet({ onClose, ...props }: CaseProps & { onClose: () => void }) {
  const { form, status, setStatus, commentNeeded, failure, bank, fees, money, nextStatuses, ...loading } =
    useStatusForm(props, onClose);

  return (
    <Sheet title="Update Application" onClose={onClose}>
      <form {...form.props}>
        {nextStatuses && (
          <StatusPicker
            record={props.record}
            next={nextStatuses}
            value={status}
            error={status ? undefined : form.field('status').error}
            onChange={setStatus}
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
        <BankMomentFields asked={bank} errors={form.errors} />
        {money && (
          <MoneyField
            {...money}
            label={moneyLabels[money.name]}
            note="(optional)"
            hint={money.name === 'fee_collected' && fees ? feeHint(fees) : undefined}
          />
        )}
        <TextArea {...form.field('comment')} label="Comment" note={commentNeeded ? undefined : '(optional)'} rows={2} />
        {failure && <Banner tone="red">{failure}</Banner>}
        <Button type="submit" busy={form.busy}>
          Update Status
        </Button>
      </form>
      {form.busy && <SavingOverlay />}
    </Sheet>
  );
}
