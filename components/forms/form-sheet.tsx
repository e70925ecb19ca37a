import { useState } from 'react';
import { Sheet } from '@/components/ui/sheet';
import type { SheetProps } from '@/components/ui/sheet-frame';
import { ReportUnsaved } from './form';
import { useDiscardGuard } from './use-discard-guard';

/** A sheet that asks before it closes on a `Form` with changed entries, however deep inside it that is. */
export function FormSheet({ onClose, children, ...sheet }: SheetProps) {
  const [unsaved, setUnsaved] = useState(false);
  const { leave, question } = useDiscardGuard(unsaved, onClose);
  return (
    <Sheet {...sheet} onClose={leave} staysOpen={unsaved}>
      <ReportUnsaved value={setUnsaved}>{children}</ReportUnsaved>
      {/* Inside, or a tap on the question would count as a tap on this sheet's backdrop. */}
      {question}
    </Sheet>
  );
}
