import { useEffect, useState } from 'react';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { storedInTab } from '@/lib/client/stored';
import type { Tracking } from '@/lib/contract/endpoints/applicant/tracking';
import { IcGate } from './ic-gate';

// Most visits only look at the stage, so this comes once the IC has been entered.
const OpenedPapers = lazySheet(() => import('./opened-papers').then((module) => module.OpenedPapers));

export interface PapersProps {
  token: string;
  tracking: Tracking;
  /** Reads the tracking again. */
  onChange: () => void;
}

/** The agreement and the bill, behind the client's IC. */
export function Papers(props: PapersProps) {
  const key = `pass ${props.token}`;
  const [access, setAccess] = useState<{ pass: string; hasEnded?: boolean }>();

  // A cheap phone drops the page while the banking app is open.
  useEffect(() => {
    const pass = storedInTab.read(key);
    if (typeof pass === 'string') setAccess({ pass });
  }, [key]);

  function open(pass: string) {
    storedInTab.write(key, pass);
    setAccess({ pass });
  }

  function end() {
    storedInTab.remove(key);
    setAccess((last) => last && { ...last, hasEnded: true });
  }

  const isClosed = !access || access.hasEnded;
  return (
    <>
      {isClosed && <IcGate token={props.token} onOpen={open} onDeadLink={props.onChange} />}
      {access && (
        // Hidden and not removed, so that a signature outlasts entering the IC again.
        <div hidden={isClosed} className="flex flex-col gap-3">
          <OpenedPapers {...props} pass={access.pass} onPassEnded={end} onClose={() => setAccess(undefined)} />
        </div>
      )}
    </>
  );
}
