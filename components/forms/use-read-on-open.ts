import { useEffect, useEffectEvent } from 'react';

/** A sheet opens on a screen that may be an hour old. */
export function useReadOnOpen(reload: (() => unknown) | undefined): void {
  const read = useEffectEvent(() => void reload?.());
  useEffect(() => read(), []);
}
