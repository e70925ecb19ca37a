import { Undo2 } from 'lucide-react';
import { useAction } from '@/components/forms/use-action';
import { useClock } from '@/components/shell/use-clock';
import { Button } from '@/components/ui/button';
import { WholeAmounts } from '@/components/ui/whole-amounts';
import { api } from '@/lib/client/api';
import { formatRinggit } from '@/lib/domain/money';
import { statusLabel } from '@/lib/domain/statuses';
import type { CaseProps } from '../use-case';

export function UndoBanner({ record: { id, status, undo, version }, reload }: CaseProps) {
  const { now } = useClock();
  const { busy, run } = useAction({ reload });
  if (!undo || Date.parse(undo.until) <= now) return null;

  const takeBack = () =>
    run(async () => {
      const body = { status: undo.status, from: status, undo: true, version };
      await api('PATCH /loans/{id}/update-status', { params: { id }, body });
      return 'Status change undone';
    });
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-2 rounded-control bg-brand-soft pr-1 pl-3 text-sm">
      <p className="flex-1 basis-[10em] py-2">
        You moved this case from {statusLabel(undo.status)}.
        <WholeAmounts>
          {undo.cancels && ` Undo also cancels the payment of ${formatRinggit(undo.cancels)}.`}
        </WholeAmounts>
      </p>
      <Button variant="quiet" busy={busy} onClick={takeBack}>
        {!busy && <Undo2 size={18} />}
        Undo
      </Button>
    </div>
  );
}
