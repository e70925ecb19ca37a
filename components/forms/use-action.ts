import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { messageOf } from '@/lib/client/api';
import { abandon } from '@/lib/client/write-keys';
import { type SaveOptions, save, toastFailure, type Work } from './save';

/** For a control that works by itself, without a form. `failure` is the last run's error. */
export function useAction<Latest>(options: SaveOptions<Latest> = {}) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Error>();
  // A second tap can come before `busy` is on screen.
  const running = useRef(false);

  const onLeave = useEffectEvent(() => abandon(failure));
  useEffect(() => () => onLeave(), []);

  function onFailure(error: unknown) {
    setFailure(error instanceof Error ? error : new Error(messageOf(error)));
    (options.onFailure ?? toastFailure)(error);
  }

  async function run(work: Work): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(undefined);
    await save(work, { ...options, onFailure }).finally(() => {
      running.current = false;
      setBusy(false);
    });
  }

  return { busy, failure, run };
}
