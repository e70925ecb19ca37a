import { Download } from 'lucide-react';
import { useState } from 'react';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { Button } from '@/components/ui/button';
import { lazySheet } from '@/components/ui/lazy-sheet';

const ExportPaymentsSheet = lazySheet(() =>
  import('./export-payments-sheet').then((module) => module.ExportPaymentsSheet),
);

export function ExportPaymentsButton() {
  const { role } = usePortal();
  const [open, setOpen] = useState(false);
  if (!useFeature('desk') || role === 'agent') return null;
  return (
    <>
      <Button variant="secondary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Download size={20} />
        Export payments
      </Button>
      {open && <ExportPaymentsSheet onClose={() => setOpen(false)} />}
    </>
  );
}
