import { Plus } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useState } from 'react';
import { usePortal } from '@/components/shell/portal-context';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { formatRinggit } from '@/lib/domain/money';
import { isHq } from '@/lib/domain/roles';
import type { DeskProps } from '../desk-props';
import { cardRowsClass, Figure, Figures, SheetButton } from '../parts';
import type { FeeTask } from './fee-sheet';
import { PaymentRow } from './payment-row';

const FeeSheet = dynamic(() => import('./fee-sheet').then((module) => module.FeeSheet), { loading: () => null });

export function FeesCard(props: DeskProps) {
  const { agreed, collected, written_off, balance, payments } = props.desk.fees;
  const [task, setTask] = useState<FeeTask>();
  const handles = props.loan.rights.edit_money;
  const mayWriteOff = isHq(usePortal().role) && handles;
  const [isOwed, isWrittenOff] = [Number(balance) > 0, Number(written_off) > 0];

  const action = handles && (
    <SheetButton onOpen={() => setTask('agree')}>{agreed ? 'Change fee' : 'Set fee'}</SheetButton>
  );
  return (
    <Card title="Fees" action={action}>
      <div className="flex flex-col gap-3">
        <Figures>
          <Figure label="Agreed fee">{agreed ? formatRinggit(agreed) : 'Not set'}</Figure>
          <Figure label="Collected">{formatRinggit(collected)}</Figure>
          {isWrittenOff && <Figure label="Written off">{formatRinggit(written_off)}</Figure>}
          {balance && (
            <Figure label={balance.startsWith('-') ? 'Overpaid' : 'Balance'} strong>
              {formatRinggit(balance.replace('-', ''))}
            </Figure>
          )}
        </Figures>
        <div className="flex flex-wrap gap-2 *:grow empty:hidden">
          {handles && (!agreed || isOwed || isWrittenOff) && (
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
