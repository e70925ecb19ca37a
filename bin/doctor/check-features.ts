import { splitKey } from '@/lib/contract/calls';
import { answersWithFile, type Endpoint, mayCall } from '@/lib/contract/endpoint';
import type { Me } from '@/lib/contract/endpoints/firm/account';
import { endpointKeys, endpoints } from '@/lib/contract/table';
import type { Examiner } from './examiner';

/** The reads of each feature that the backend lists, where they need no input and make no file. */
export async function checkFeatures({ examine }: Examiner, me: Me): Promise<void> {
  const offered = (await examine('GET /capabilities'))?.data.features ?? [];
  for (const key of endpointKeys) {
    const endpoint: Endpoint = endpoints[key];
    const { feature, params, query, answer } = endpoint;
    const isPlainRead = splitKey(key).method === 'GET' && !answersWithFile(answer);
    const needsInput = params || query?.safeParse({}).success === false;
    if (feature && offered.includes(feature) && isPlainRead && !needsInput && mayCall(endpoint, me.roles[0])) {
      await examine(key);
    }
  }
}
