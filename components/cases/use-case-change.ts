import { useState } from 'react';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/lib/client/api';
import type { CaseProps } from './use-case';

/** For a change that takes one tap. Whether it works or not, the screen then shows the case as it is. */
export function useCaseChange(reload: CaseProps['reload']) {
  const [busy, setBusy] = useState(false);

  async function change(request: Promise<unknown>, successText: string) {
    setBusy(true);
    const failure = await request.then(() => undefined, messageOf);
    if (failure) toast.danger(failure);
    await reload();
    if (!failure) toast.success(successText);
    setBusy(false);
  }

  return { busy, change };
}
