import { splitKey } from '@/lib/contract/calls';
import type { Input } from '@/lib/contract/read-request';
import type { EndpointKey } from '@/lib/contract/table';
import type { Context } from '../platform/context';
import { describeFailure } from '../platform/failures';
import { entryFor } from './calls';
import { record, recordOnce } from './recorder';

/** Runs between an operation and its answer. Data whose reading cannot be recorded does not leave. */
export async function recordCall<Key extends EndpointKey>(
  context: Context,
  key: Key,
  input: Input<Key>,
  answer: unknown,
): Promise<void> {
  const entry = context.caller && (await entryFor(key, input, context.db));
  if (!entry) return;
  const isRead = splitKey(key).method === 'GET';
  try {
    await (isRead ? recordOnce : record)(context, entry);
  } catch (error) {
    if (answer instanceof Response) await answer.body?.cancel();
    if (isRead || answer instanceof Response) throw error;
    // The change is made, and a refusal would say that it is not.
    const failure = describeFailure(error);
    context.log.error({ ...entry, userId: context.caller?.id, failure }, 'change missing from the access trail');
  }
}
