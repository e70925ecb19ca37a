import { createHash } from 'node:crypto';
import type { Endpoint } from '@/lib/contract/endpoint';
import { countsOnce } from '@/lib/contract/endpoint';
import { keyAlreadyUsed } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import type { EndpointKey } from '@/lib/contract/table';
import { endpoints } from '@/lib/contract/table';
import { internalHeaders } from '@/lib/contract/transport';
import { BackendFault } from '../remote/faults';
import type { Context, Operation } from './context';

const digest = (...parts: unknown[]) => createHash('sha256').update(JSON.stringify(parts)).digest('base64');

/** Who may ask what became of a write. */
function senderOf({ token, request }: Context, key: string): string | undefined {
  const sender = token ?? request.headers.get(internalHeaders.visitor);
  return sender ? digest(sender, key) : undefined;
}

function byDeadline<Result>(work: Promise<Result>, deadline = Date.now()): Promise<Result> {
  return new Promise((resolve, reject) => {
    const late = () =>
      reject(new BackendFault('timeout', 'gives no answer in time, and may yet save what it was sent'));
    const timer = setTimeout(late, deadline - Date.now());
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The backend knows no Idempotency-Key, so the gateway remembers. A slow write runs on, and its retry joins it. */
export function runOnce<Key extends EndpointKey>(
  context: Context,
  input: Input<Key>,
  run: (context: Context) => Promise<unknown>,
) {
  const { key: call, request, memories, deadline } = context;
  const endpoint: Endpoint = endpoints[call];
  const key = request.headers.get('idempotency-key');
  const isApplication = call === 'POST /loans';
  // An upload that comes twice leaves a file that no case holds, and nothing else.
  if (!isApplication && (!key || !countsOnce(endpoint) || endpoint.upload)) return run(context);
  // A PUT does no harm twice, so its retry need not wait behind one that hangs.
  const start = () => run(call.startsWith('PUT ') ? context : { ...context, deadline: undefined });
  if (!key) return byDeadline(start(), deadline);

  // An application's retry counts once without its cookie too, and in another language.
  const sender = senderOf(context, key);
  const slot = digest(key, call, input.params, !isApplication && sender);
  const content = digest(key, input.query, { ...(input.body as object), language: undefined });
  const write = memories.writes.recall(slot, async () => ({ content, answer: await start() }));
  if (sender) memories.writesBySender.keep(sender, write);
  return byDeadline(write, deadline).then((first) =>
    first.content === content ? first.answer : Promise.reject(keyAlreadyUsed()),
  );
}

export const findWrite: Operation<'GET /writes'> = async (context, { query }) => {
  const write = context.memories.writesBySender.find(senderOf(context, query.key) ?? '');
  const settled = Promise.resolve(write).then(
    (saved) => (saved ? { ...(saved.answer as object) } : null),
    () => null,
  );
  return { data: await byDeadline(settled, context.deadline) };
};
