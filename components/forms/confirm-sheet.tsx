import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { useAction } from './use-action';
import { useDiscardGuard } from './use-discard-guard';

interface ConfirmSheetProps {
  title: string;
  confirmLabel: string;
  request: () => Promise<unknown>;
  doneText: string;
  reload: () => Promise<unknown>;
  /** After the request, when that is to close more than this sheet. */
  onDone?: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmSheet(props: ConfirmSheetProps) {
  const { title, confirmLabel, request, doneText, reload, onDone, onClose, children } = props;
  const { busy, run } = useAction({ reload, onDone });
  const { leave, stays } = useDiscardGuard({ busy }, onClose);
  return (
    <Sheet title={title} onClose={leave} staysOpen={stays}>
      <p className="text-center text-muted">{children}</p>
      <Button variant="danger" busy={busy} onClick={() => run(() => request().then(() => doneText)).then(onClose)}>
        {confirmLabel}
      </Button>
      <Button variant="secondary" onClick={leave}>
        Keep it
      </Button>
    </Sheet>
  );
}
