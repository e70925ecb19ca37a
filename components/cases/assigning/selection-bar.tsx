import { X } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { toast } from '@/components/ui/toast';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';

const AssignSheet = lazySheet(() => import('./assign-sheet').then((module) => module.AssignSheet));

interface SelectionBarProps {
  rows: CaseRow[];
  ticked: CaseRow[];
  tick: (rows: CaseRow[]) => void;
  end: () => void;
  reload: () => void;
}

/** It stands on the tab bar, within the thumb's reach. */
export function SelectionBar({ rows, ticked, tick, end, reload }: SelectionBarProps) {
  const [assigning, setAssigning] = useState<CaseRow[]>();
  const listed = new Set(rows.map(({ id }) => id));
  const elsewhere = ticked.filter(({ id }) => !listed.has(id)).length;
  const hasAll = ticked.length > 0 && ticked.length - elsewhere === rows.length;

  function close(left = assigning) {
    setAssigning(undefined);
    if (left?.length) tick(left);
    else end();
  }

  return (
    <section
      aria-label="Selection"
      className="sticky bottom-[calc(57px+env(safe-area-inset-bottom))] z-10 -mx-4 mt-auto -mb-4 flex flex-wrap items-center gap-1 border-line border-t bg-surface py-2 pr-4 pl-1"
    >
      {elsewhere > 0 && (
        <p className="w-full pl-3 text-muted text-sm">Also ticked: {elsewhere} that this list does not show.</p>
      )}
      <Button variant="icon" aria-label="Stop selecting" onClick={end}>
        <X size={22} />
      </Button>
      {/* The button that began the selection has gone, and the focus with it. */}
      <Button autoFocus variant="quiet" onClick={() => tick(hasAll ? [] : rows)} className="mr-auto">
        {hasAll ? 'Select none' : `Select all ${rows.length}`}
      </Button>
      <Button
        aria-haspopup="dialog"
        onClick={() => (ticked.length > 0 ? setAssigning(ticked) : toast.danger('Please tick the cases to assign'))}
      >
        Assign {ticked.length > 0 && ticked.length}
      </Button>
      {assigning && <AssignSheet cases={assigning} reload={reload} onFinished={close} onClose={() => close()} />}
    </section>
  );
}
