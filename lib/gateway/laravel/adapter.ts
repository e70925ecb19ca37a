import type { Endpoint } from '@/lib/contract/endpoint';
import { ApiError, isApiError } from '@/lib/contract/errors';
import { readInput } from '@/lib/contract/read-request';
import { type EndpointKey, endpoints } from '@/lib/contract/table';
import type { Speaker } from '../remote/call';
import type { RemoteOptions } from '../remote/options';
import { type Context, newMemories, type Operation } from './context';
import { operations } from './operations';
import { runOnce } from './repeats';

async function run<Key extends EndpointKey>(context: Context, key: Key): Promise<Response> {
  const { access }: Endpoint = endpoints[key];
  const operation = (operations as Partial<Record<EndpointKey, unknown>>)[key] as Operation<Key> | undefined;
  if (!operation) throw new ApiError('not_found', 'This is not available here');
  if (access !== 'public' && !context.token) throw new ApiError('unauthenticated', 'Please log in');
  const input = await readInput(key, context.params, context.request);
  const answer = await runOnce(context, input, (given) => operation(given, input));
  return answer instanceof Response ? answer : Response.json(answer);
}

/** Speaks the contract to the portal, and to a Laravel backend only the calls that it has. */
export function speakToLaravel(options: RemoteOptions): Speaker {
  const memories = newMemories();
  return async (call) => {
    const bearer = call.request.headers.get('authorization')?.replace(/^Bearer /, '');
    const token = bearer && !memories.endedLogins.has(bearer) ? bearer : undefined;
    try {
      return await run({ ...call, options, memories, token }, call.key);
    } catch (error) {
      // Were /me still to accept this token, the login page and the refused page would redirect to each other.
      if (token && isApiError(error, 'unauthenticated')) memories.endedLogins.keep(token, Promise.resolve());
      throw error;
    }
  };
}
