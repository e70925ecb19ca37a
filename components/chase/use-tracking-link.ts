import { useEffect, useEffectEvent, useState } from 'react';
import { api } from '@/lib/client/api';
import { messageOf } from '@/lib/client/failures';
import type { Sent } from '@/lib/contract/calls';
import type { TrackingLink } from '@/lib/contract/endpoints/applicant/tracking';

/** Never from a cache: a colleague may have replaced the link since. */
export function useTrackingLink(id: number) {
  const [link, setLink] = useState<TrackingLink>();
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);

  /** Whether it worked. After a failure no link is shown, because it may have been replaced all the same. */
  async function load(body: Sent<'POST /loans/{id}/tracking-link', 'body'> = {}): Promise<boolean> {
    setBusy(true);
    try {
      setLink((await api('POST /loans/{id}/tracking-link', { params: { id }, body })).data);
      setFailure(undefined);
      return true;
    } catch (error) {
      setLink(undefined);
      setFailure(messageOf(error));
      return false;
    } finally {
      setBusy(false);
    }
  }
  const onOpen = useEffectEvent(load);
  useEffect(() => void onOpen(), []);

  return { link, failure, busy, load };
}
