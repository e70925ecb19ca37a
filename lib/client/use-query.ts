import type { Answer, Call, Preloaded } from '@/lib/contract/calls';
import type { EndpointKey } from '@/lib/contract/table';
import { apiUrl, query } from './api';
import { useCached } from './use-cached';

interface Options<Data> {
  preloaded?: Preloaded<Data>;
  timeout?: number;
  refreshInterval?: number;
  revalidateOnFocus?: boolean;
  keepPreviousData?: boolean;
}

/** A GET call as SWR state. With `null` for the call, nothing is asked. */
export function useQuery<Key extends Extract<EndpointKey, `GET ${string}`>>(
  key: Key,
  call: Call<Key> | null,
  { timeout, ...options }: Options<Answer<Key>> = {},
) {
  return useCached<Answer<Key>>(call && apiUrl(key, call), (url) => query(url, timeout), options);
}
