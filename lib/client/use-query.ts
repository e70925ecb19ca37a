import type { Answer, Call, Preloaded } from '@/lib/contract/calls';
import type { EndpointKey } from '@/lib/contract/table';
import { apiUrl, query } from './api';
import { timings } from './timings';
import { useCached } from './use-cached';

interface Options<Data> {
  preloaded?: Preloaded<Data>;
  /** For a read that costs the server much. It gets longer, and is called off once no screen shows it. */
  isSlow?: boolean;
  refreshInterval?: number | ((latest: Data | undefined) => number);
  revalidateOnFocus?: boolean;
  keepPreviousData?: boolean;
}

/** A GET call as SWR state. With `null` for the call, nothing is asked. */
export function useQuery<Key extends Extract<EndpointKey, `GET ${string}`>>(
  key: Key,
  call: Call<Key> | null,
  { isSlow, ...options }: Options<Answer<Key>> = {},
) {
  const read = (url: string, unwanted: AbortSignal) =>
    isSlow ? query<Answer<Key>>(url, timings.reportTimeout, unwanted) : query<Answer<Key>>(url);
  return useCached(call && apiUrl(key, call), read, options);
}
