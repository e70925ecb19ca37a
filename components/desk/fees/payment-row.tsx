import { Trash2 } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Tag } from '@/components/ui/tag';
import { formatDate } from '@/lib/domain/calendar';
import { formatRinggit } from '@/lib/domain/money';
import type { Payment } from '../desk-props';
import { joined } from '../parts';

export function PaymentRow({ payment, onCancel }: { payment: Payment; onCancel?: (payment: Payment) => void }) {
  const { amount, paid_on, reference, recorded_by, is_reversed } = payment;
  const isCorrection = amount.startsWith('-');
  return (
    <li className="flex flex-wrap items-center gap-x-2 px-4 py-2">
      <div className="min-w-0 flex-1 basis-[8em]">
        <p className={is_reversed ? 'text-muted tabular-nums line-through' : 'font-semibold tabular-nums'}>
          {formatRinggit(amount)}
        </p>
        <p className="text-muted text-xs">{joined(formatDate(paid_on), reference, recorded_by)}</p>
      </div>
      {(is_reversed || isCorrection) && <Tag tone="grey">{is_reversed ? 'Cancelled' : 'Correction'}</Tag>}
      {onCancel && !is_reversed && !isCorrection && (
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
