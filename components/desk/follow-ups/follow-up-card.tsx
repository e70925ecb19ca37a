import { useState } from 'react';
import { Waiting } from '@/components/cases/lists/waiting';
import type { DeskProps } from '@/components/cases/use-case';
import { useClock } from '@/components/shell/use-clock';
import { Card } from '@/components/ui/card';
import { SheetButton } from '@/components/ui/card-parts';
import { lazySheet } from '@/components/ui/lazy-sheet';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { formatDate } from '@/lib/domain/calendar';
import { FinishButton } from './finish-button';

const FollowUpSheet = lazySheet(() => import('./follow-up-sheet').then((module) => module.FollowUpSheet));

export function FollowUpCard(props: DeskProps<Desk>) {
  const { record, desk, reload } = props;
  const { today } = useClock();
  const [open, setOpen] = useState(false);
  const followUp = desk.follow_up;

  if (record.erased_at) return null;

  const action = (
    <SheetButton label={followUp ? 'Change follow-up' : 'Set follow-up'} onOpen={() => setOpen(true)}>
      {followUp ? 'Change' : 'Set'}
    </SheetButton>
  );
  return (
    <Card title="Follow-up" action={action}>
      {!followUp && <p className="mb-1 text-muted text-sm">No follow-up is set.</p>}
      {followUp && (
        <div className="mb-2 flex flex-wrap items-start justify-between gap-3">
          <div className="min-w-0 flex-1 basis-[10em]">
            <p>
              <span className="font-semibold">{followUp.date === today ? 'Today' : formatDate(followUp.date)}</span>
              {followUp.set_by && <span className="text-muted text-sm"> · {followUp.set_by}</span>}
            </p>
            <p className="whitespace-pre-line">{followUp.note}</p>
          </div>
          <FinishButton record={record} reload={reload} version={desk.version} variant="secondary" />
        </div>
      )}
      <Waiting watched={record} />
      {open && <FollowUpSheet {...props} onClose={() => setOpen(false)} />}
    </Card>
  );
}
