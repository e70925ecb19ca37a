import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { WholeAmounts } from '@/components/ui/whole-amounts';
import { useAction } from './use-action';
import { useDiscardGuard } from './use-discard-guard';
import { useReadOnOpen } from './use-read-on-open';

interface ConfirmSheetProps<Latest> {
  title: string;
  confirmLabel: string;
  request: () => Promise<unknown>;
  doneText?: string;
  reload: () => Promise<Latest>;
  /** After the request, when that is to close more than this sheet. */
  onDone?: (latest: Latest | undefined) => void;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmSheet<Latest>(props: ConfirmSheetProps<Latest>) {
  const { title, confirmLabel, request, doneText, reload, onDone, onClose, children } = props;
  const { busy, run } = useAction({ reload, onDone });
  useReadOnOpen(reload);
  const { leave, stays } = useDiscardGuard({ busy }, onClose);
  return (
    <Sheet title={title} onClose={leave} staysOpen={stays}>
      <p className="text-center text-muted">
        <WholeAmounts>{children}</WholeAmounts>
      </p>
      <Button variant="danger" busy={busy} onClick={() => run(() => request().then(() => doneText)).then(onClose)}>
        {confirmLabel}
      </Button>
      <Button variant="secondary" onClick={leave}>
        Keep it
      </Button>
    </Sheet>
  );
}
