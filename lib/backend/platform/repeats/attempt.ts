import type { Endpoint } from '@/lib/contract/endpoint';
import { countsOnce } from '@/lib/contract/endpoint';
import type { Input } from '@/lib/contract/read-request';
import type { EndpointKey } from '@/lib/contract/table';
import { endpoints } from '@/lib/contract/table';
import { internalHeaders } from '@/lib/contract/transport';
import type { Context } from '../context';
import { digest } from '../secrets';

/** One try at a write that came with an Idempotency-Key. */
export interface Attempt {
  call: EndpointKey;
  key_hash: string;
  body_hash: string;
  sender_hash: string | null;
  /** False for an upload until its file has been read. */
  isWhole: boolean;
}

/** By this the sender of a write can ask what became of it. Without a login or a cookie nobody can. */
export function senderHash({ caller, request }: Context, key: string): string | null {
  const visitor = request.headers.get(internalHeaders.visitor);
  if (caller) return digest(`user ${caller.id} ${key}`);
  return visitor && digest(`visitor ${visitor} ${key}`);
}

export function attemptOf<Key extends EndpointKey>(
  context: Context,
  call: Key,
  input: Input<Key>,
): Attempt | undefined {
  const { headers } = context.request;
  const key = headers.get('idempotency-key');
  const endpoint: Endpoint = endpoints[call];
  if (!key || !countsOnce(endpoint)) return undefined;
  const sender_hash = senderHash(context, key);
  const attempt = { call, sender_hash, isWhole: !endpoint.upload };

  if (call === 'POST /loans') {
    // Stored keys depend on this form. A retry counts once without its cookie too, and in another language.
    const { language, draft, ...application } = input.body as Input<'POST /loans'>['body'];
    return { ...attempt, key_hash: digest(key), body_hash: digest(key + JSON.stringify(application)) };
  }
  // A key may be easy to guess, and the database must not hold a fast hash of a password.
  const holdsPassword = Object.keys(input.body ?? {}).some((name) => name.includes('password'));
  return {
    ...attempt,
    key_hash: digest(JSON.stringify([sender_hash, key, call, input.params])),
    body_hash: digest(JSON.stringify([key, holdsPassword && headers.get('authorization'), input.query, input.body])),
  };
}
