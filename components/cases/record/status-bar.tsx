import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { ActionBar } from '@/components/ui/page';
import type { CaseProps } from '../use-case';

export const StatusSheet = lazySheet(() => import('./status-sheet').then((module) => module.StatusSheet));

/** It is `isAside` on a screen whose likely next step has a button of its own. */
export function StatusBar({ isAside, ...props }: CaseProps & { isAside?: boolean }) {
  const [open, setOpen] = useState(false);
  // An open sheet stays when the right goes, with what was typed in it.
  if (!props.record.is_editable && !open) return null;
  return (
    <ActionBar>
      <Button
        variant={isAside ? 'secondary' : 'primary'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="flex-1"
      >
        Update Application
      </Button>
      {open && <StatusSheet {...props} onClose={() => setOpen(false)} />}
    </ActionBar>
  );
}
