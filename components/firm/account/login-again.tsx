'use client';

import type { ComponentType, ReactNode } from 'react';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { LoginAgainSlot } from '@/components/forms/login-again-slot';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { toast } from '@/components/ui/toast';
import { connectionError } from '@/lib/client/api';
import { endedLogin } from '@/lib/client/ended-login';

type SheetType = ComponentType<{ onClose: () => void }>;

function EndedLoginNotice() {
  const notice = useRef<HTMLDivElement>(null);
  const [Sheet, setSheet] = useState<SheetType>();
  useEffect(() => notice.current?.focus(), []);

  // Not `next/dynamic`: when the line is down that would throw, and take the typing with it.
  const open = () =>
    import('./login-again-sheet').then(
      ({ LoginAgainSheet }) => setSheet(() => LoginAgainSheet),
      () => toast.danger(connectionError(false).message),
    );

  return (
    <div ref={notice} tabIndex={-1} role="alert">
      <Banner tone="amber">
        Your login has ended. What you typed is kept.
        <Button variant="secondary" aria-haspopup="dialog" onClick={open} className="mt-2 w-full">
          Log in again
        </Button>
      </Banner>
      <LoginAgainSlot value={null}>{Sheet && <Sheet onClose={() => setSheet(undefined)} />}</LoginAgainSlot>
    </div>
  );
}

function LoginAgain() {
  return useSyncExternalStore(endedLogin.subscribe, endedLogin.snapshot, () => false) && <EndedLoginNotice />;
}

/** Lets whoever is typing in a form inside it log in again without leaving. */
export function WithLoginAgain({ children }: { children: ReactNode }) {
  return <LoginAgainSlot value={<LoginAgain />}>{children}</LoginAgainSlot>;
}
