import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { toast } from '@/components/ui/toast';
import { useLeaveWarning } from './use-leave-warning';

const OF_TYPING = {
  title: 'Discard changes?',
  loss: 'What you entered here will be lost.',
  stay: 'Keep editing',
  leave: 'Discard',
};

/** What leaving would cut short. */
export interface Unfinished {
  unsaved?: boolean;
  /** It was sent, and no answer came. */
  unconfirmed?: boolean;
  busy?: boolean;
  /** For something else than typing. */
  wording?: typeof OF_TYPING;
}

/**
 * Makes `leave` and closing the tab ask first while there are unsaved changes. Render `question`.
 * A write that is under way cannot be discarded, so `leave` then only says to wait.
 */
export function useDiscardGuard(
  { unsaved: isChanged = false, unconfirmed = false, busy = false, wording = OF_TYPING }: Unfinished,
  onExit: () => void,
) {
  const unsaved = isChanged || unconfirmed;
  const [asking, setAsking] = useState(false);
  useLeaveWarning(unsaved);

  function leave() {
    if (busy) toast.wait('Waiting for the answer. One moment, please.');
    else if (unsaved) setAsking(true);
    else onExit();
  }

  const stay = () => setAsking(false);
  const question = asking && (
    <Sheet title={wording.title} onClose={stay}>
      <p className="text-center text-muted">
        {unconfirmed ? 'This may already be saved. Please check before you enter it again.' : wording.loss}
      </p>
      <Button onClick={stay}>{wording.stay}</Button>
      <Button variant="danger" onClick={onExit}>
        {wording.leave}
      </Button>
    </Sheet>
  );
  return { leave, question, stays: unsaved || busy };
}
