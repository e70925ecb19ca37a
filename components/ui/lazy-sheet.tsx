import type { ComponentType } from 'react';
import { fetchedOnce, useFetched } from './use-fetched';

/** A sheet whose code comes when it is opened. With Next's `dynamic`, a failure would take the whole screen down. */
export function lazySheet<Props extends { onClose: () => void }>(fetchSheet: () => Promise<ComponentType<Props>>) {
  const holder = fetchedOnce(fetchSheet);
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once, at the top of a module.
  return function LazySheet(props: Props) {
    const Sheet = useFetched(holder, props.onClose);
    return Sheet && <Sheet {...props} />;
  };
}
