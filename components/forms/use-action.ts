import { useState } from 'react';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/lib/client/api';

/** For a control that saves by itself, without a form. `work` gives the words for its toast. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  async function run(work: () => Promise<string>) {
    if (busy) return;
    setBusy(true);
    try {
      toast.success(await work());
    } catch (error) {
      toast.danger(messageOf(error));
    } finally {
      setBusy(false);
    }
  }
  return { busy, run };
}
