import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { ActionBar } from '@/components/ui/page';
import { StatusSheet } from './status-sheet';
import type { CaseProps } from './use-case';

export function StatusBar(props: CaseProps) {
  const [open, setOpen] = useState(false);
  return (
    <ActionBar>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} className="flex-1">
        Update Application
      </Button>
      {open && <StatusSheet {...props} onClose={() => setOpen(false)} />}
    </ActionBar>
  );
}
