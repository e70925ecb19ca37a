import type { ReactNode } from 'react';
import type { DeskSheetProps } from '@/components/cases/use-case';
import { useCaseChange } from '@/components/cases/use-case-change';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';

interface ConfirmSheetProps extends Pick<DeskSheetProps, 'reload' | 'onClose'> {
  title: string;
  confirmLabel: string;
  request: () => Promise<unknown>;
  doneText: string;
  children: ReactNode;
}

export function ConfirmSheet({ title, confirmLabel, request, doneText, children, reload, onClose }: ConfirmSheetProps) {
  const { busy, change } = useCaseChange(reload);
  return (
    <Sheet title={title} onClose={onClose}>
      <p className="text-center text-muted">{children}</p>
      <Button variant="danger" busy={busy} onClick={() => change(request(), doneText).then(onClose)}>
        {confirmLabel}
      </Button>
      <Button variant="secondary" onClick={onClose}>
        Keep it
      </Button>
    </Sheet>
  );
}
