'use client';

import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { toast } from '@/components/ui/toast';
import { api, messageOf } from '@/lib/client/api';
import { storedInTab, storedOnDevice } from '@/lib/client/stored';
import { isApiError } from '@/lib/contract/errors';
import { paths } from '@/lib/domain/routes';

export function SignOutButton() {
  const [busy, setBusy] = useState(false);

  async function signOut() {
    setBusy(true);
    try {
      await api('POST /logout');
    } catch (error) {
      if (!isApiError(error, 'unauthenticated')) {
        setBusy(false);
        return toast.danger(messageOf(error));
      }
    }
    storedOnDevice.clear();
    storedInTab.clear();
    location.replace(paths.login);
  }

  return (
    <Button variant="danger" busy={busy} onClick={signOut}>
      {!busy && <LogOut size={20} />}
      Sign Out
    </Button>
  );
}
