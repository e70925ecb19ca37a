import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { useAction } from './use-action';

interface ConfirmSheetProps {
  title: string;
  confirmLabel: string;
  request: () => Promise<unknown>;
  doneText: string;
  reload: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmSheet({ title, confirmLabel, request, doneText, children, reload, onClose }: ConfirmSheetProps) {
  const { busy, run } = useAction({ reload });
  return (
    <Sheet title={title} onClose={onClose}>
      <p className="text-center text-muted">{children}</p>
      <Button variant="danger" busy={busy} onClick={() => run(() => request().then(() => doneText)).then(onClose)}>
        {confirmLabel}
      </Button>
      <Button variant="secondary" onClick={onClose}>
        Keep it
      </Button>
    </Sheet>
  );
}
