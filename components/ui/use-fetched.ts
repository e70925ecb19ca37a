import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from './toast';

/** Code that is fetched when it is first needed, and again after a failure. */
export function fetchedOnce<Code>(fetchCode: () => Promise<Code>) {
  const holder = {
    code: undefined as Code | undefined,
    async load() {
      holder.code ??= await fetchCode();
      return holder.code;
    },
  };
  return holder;
}

/** Without a connection it says so and gives up, which leaves the screen and its typing as they are. */
export function useFetched<Code>(holder: ReturnType<typeof fetchedOnce<Code>>, onGiveUp: () => void) {
  const [code, setCode] = useState(() => holder.code);
  const giveUp = useEffectEvent(() => {
    toast.danger('No connection. Please check your internet and try again.');
    onGiveUp();
  });
  useEffect(() => {
    holder.load().then(
      (loaded) => setCode(() => loaded),
      () => giveUp(),
    );
  }, [holder]);
  return code;
}
