import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { usePortal } from '@/components/shell/portal-context';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { cardRowsClass, SheetButton } from '@/components/ui/card-parts';
import { Figure, Figures, joined } from '@/components/ui/facts';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Tag } from '@/components/ui/tag';
import { formatDate } from '@/lib/domain/calendar';
import { methodLabels } from '@/lib/domain/fees/billing';
import { formatPercent } from '@/lib/domain/fees/terms';
import { formatRinggit } from '@/lib/domain/money';
import { isHq } from '@/lib/domain/roles';
import type { DeskProps, Payment } from '../use-case';
import type { FeeTask } from './fee-sheet';

function PaymentRow({ payment, onCancel }: { payment: Payment; onCancel?: (payment: Payment) => void }) {
  const { amount, paid_on, reference, recorded_by, is_reversed, is_taken_back, method } = payment;
  const isCorrection = amount.startsWith('-');
  return (
    <li className="flex flex-wrap items-center gap-x-2 px-4 py-2">
      <div className="min-w-0 flex-1 basis-[8em]">
        <p
          translate="no"
          className={is_reversed ? 'text-muted tabular-nums line-through' : 'font-semibold tabular-nums'}
        >
          {formatRinggit(amount)}
        </p>
        <p translate="no" className="text-muted text-xs">
          {joined(formatDate(paid_on), method && methodLabels[method], reference, recorded_by)}
        </p>
      </div>
      {(is_reversed || isCorrection) && <Tag tone="grey">{is_reversed ? 'Cancelled' : 'Correction'}</Tag>}
      {onCancel && !is_reversed && !is_taken_back && !isCorrection && (
        <Button
          variant="icon"
          aria-haspopup="dialog"
          aria-label={`Cancel the payment of ${formatRinggit(amount)}`}
          onClick={() => onCancel(payment)}
          className="-mr-3"
        >
          <Trash2 size={18} className="text-muted" />
        </Button>
      )}
    </li>
  );
}

const FeeSheet = lazySheet(() => import('./fee-sheet').then((module) => module.FeeSheet));

export function FeesCard(props: DeskProps) {
  const { agreed, percent, payer, collected, written_off, balance, payments } = props.desk.fees;
  const [task, setTask] = useState<FeeTask>();
  const handles = props.record.rights.edit_money;
  const mayWriteOff = isHq(usePortal().role) && handles;
  const [isOwed, isWrittenOff] = [Number(balance) > 0, Number(written_off) > 0];
  const awaitsLoan = percent !== undefined && Number(agreed) === 0;
  const agreedText = awaitsLoan ? 'Once approved' : agreed ? formatRinggit(agreed) : 'Not set';

  const action = handles && (
    <SheetButton onOpen={() => setTask('agree')}>{agreed ? 'Change fee' : 'Set fee'}</SheetButton>
  );
  return (
    <Card title="Fees" action={action}>
      <div className="flex flex-col gap-3">
        <Figures>
          <Figure label="Agreed fee">{agreedText}</Figure>
          {percent && <Figure label="Of the approved loan">{formatPercent(percent)}</Figure>}
          {payer && <Figure label="Paid by">The lender</Figure>}
          <Figure label="Collected">{formatRinggit(collected)}</Figure>
          {isWrittenOff && <Figure label="Written off">{formatRinggit(written_off)}</Figure>}
          {balance && !awaitsLoan && (
            <Figure label={balance.startsWith('-') ? 'Overpaid' : 'Balance'} strong>
              {formatRinggit(balance.replace('-', ''))}
            </Figure>
          )}
        </Figures>
        {Number(props.desk.billing?.tax_percent) > 0 && (
          <p className="text-muted text-xs">
            These amounts and the payments are without service tax. The receipts have it.
          </p>
        )}
        <div className="flex flex-wrap gap-2 *:grow empty:hidden">
          {handles && (!agreed || awaitsLoan || isOwed || isWrittenOff) && (
            <Button variant="secondary" aria-haspopup="dialog" onClick={() => setTask('pay')}>
              <Plus size={20} />
              Record payment
            </Button>
          )}
          {mayWriteOff && isOwed && <SheetButton onOpen={() => setTask('write_off')}>Write off</SheetButton>}
          {mayWriteOff && isWrittenOff && <SheetButton onOpen={() => setTask('take_back')}>Undo write-off</SheetButton>}
        </div>
        {payments.length > 0 && (
          <ul aria-label="Payments" className={cardRowsClass}>
            {payments.map((payment) => (
              <PaymentRow key={payment.id} payment={payment} onCancel={handles ? setTask : undefined} />
            ))}
          </ul>
        )}
      </div>
      {task && <FeeSheet {...props} task={task} onClose={() => setTask(undefined)} />}
    </Card>
  );
}
