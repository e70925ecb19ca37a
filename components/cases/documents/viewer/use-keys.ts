import { useEffect, useEffectEvent } from 'react';

/** A list and a field that holds text need their keys, and an empty field its letters. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement) return target.value !== '' || key.length === 1;
  return target instanceof HTMLSelectElement;
}

/** Acts on these keys wherever the focus is. */
export function useKeys(actions: Record<string, (() => void) | undefined>) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
