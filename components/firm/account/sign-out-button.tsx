'use client';

import { LogOut } from 'lucide-react';
import { leaveFor } from '@/components/forms/save';
import { useAction } from '@/components/forms/use-action';
import { Button } from '@/components/ui/button';
import { api } from '@/lib/client/api';
import { SIGNED_OUT } from '@/lib/client/ended-login';
import { tellOtherTabs } from '@/lib/client/other-tabs';
import { storedInTab, storedOnDevice } from '@/lib/client/stored';
import { isApiError } from '@/lib/contract/errors';
import { paths } from '@/lib/domain/routes';

export async function endLogin() {
  await api('POST /logout').catch((error) => {
    if (!isApiError(error, 'unauthenticated')) throw error;
  });
  storedOnDevice.clear();
  storedInTab.clear();
  storedInTab.write(SIGNED_OUT, true);
  tellOtherTabs(null);
}

const signOut = () => endLogin().then(() => leaveFor(paths.login));

export function SignOutButton() {
  const { busy, run } = useAction();

  return (
    <Button variant="danger" data-leaves-page busy={busy} onClick={() => run(signOut)}>
      {!busy && <LogOut size={20} />}
      Sign Out
    </Button>
  );
}
