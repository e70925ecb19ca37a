import { Download } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useState } from 'react';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { Button } from '@/components/ui/button';

const ExportPaymentsSheet = dynamic(
  () => import('./export-payments-sheet').then((module) => module.ExportPaymentsSheet),
  { loading: () => null },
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
