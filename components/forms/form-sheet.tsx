import { useState } from 'react';
import { Sheet } from '@/components/ui/sheet';
import type { SheetProps } from '@/components/ui/sheet-frame';
import { ReportUnfinished } from './form';
import { type Unfinished, useDiscardGuard } from './use-discard-guard';

/** A sheet that does not just close on a `Form` that is changed or busy, however deep inside it that is. */
export function FormSheet({ onClose, children, ...sheet }: SheetProps) {
  const [unfinished, setUnfinished] = useState<Unfinished>({});
  const { leave, question, stays } = useDiscardGuard(unfinished, onClose);
  return (
    <Sheet {...sheet} onClose={leave} staysOpen={stays}>
      <ReportUnfinished value={setUnfinished}>{children}</ReportUnfinished>
      {/* Inside, or a tap on the question would count as a tap on this sheet's backdrop. */}
      {question}
    </Sheet>
  );
}
