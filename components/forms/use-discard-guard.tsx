import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { useLeaveWarning } from './use-leave-warning';

/** Makes `leave` and closing the tab ask first while there are unsaved changes. Render `question`. */
export function useDiscardGuard(unsaved: boolean, onExit: () => void) {
  const [asking, setAsking] = useState(false);
  const leave = () => (unsaved ? setAsking(true) : onExit());
  useLeaveWarning(unsaved);

  const stay = () => setAsking(false);
  const question = asking && (
    <Sheet title="Discard changes?" onClose={stay}>
      <p className="text-center text-muted">What you changed has not been saved.</p>
      <Button onClick={stay}>Keep editing</Button>
      <Button variant="danger" onClick={onExit}>
        Discard
      </Button>
    </Sheet>
  );
  return { leave, question };
}
