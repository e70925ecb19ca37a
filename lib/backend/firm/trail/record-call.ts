import { splitKey } from '@/lib/contract/calls';
import { answersWithFile, type Endpoint, onlyReads } from '@/lib/contract/endpoint';
import type { Input } from '@/lib/contract/read-request';
import type { EndpointKey } from '@/lib/contract/table';
import { endpoints } from '@/lib/contract/table';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { describeFailure } from '../../platform/failures';
import type { Entry } from './append';
import { record, recordOnce } from './recorder';

type Described = Entry | Entry[] | null;

export type Describe<Key extends EndpointKey> = (input: Input<Key>, db: Db) => Described | Promise<Described>;

declare module '../../platform/context' {
  interface Feature {
    /** What its calls leave in the trail, where the rule would say too little or the wrong thing. */
    trail?: { [Key in EndpointKey]?: Describe<Key> };
  }
}

export const changedSetting = (detail: string): Entry => ({ action: 'administered', detail });

export const downloaded = (caseId: number, detail: string): Entry => ({ action: 'downloaded', caseId, detail });

/** The operation writes its own entry, in the transaction of the change. */
export const recordsItself = () => null;

/** Covers a new call from its first day. A change that others than the master can make to a case is in its log. */
function byRule(key: EndpointKey, params: unknown): Entry | null {
  const { access, answer }: Endpoint = endpoints[key];
  if (access === 'public') return null;
  const { method, path } = splitKey(key);
  const caseId = /^\/loans?\/\{id\}/.test(path) ? (params as { id: number }).id : undefined;
  if (answersWithFile(answer)) return { action: caseId ? 'downloaded' : 'exported', caseId, detail: key };
  if (method === 'GET') return caseId ? { action: 'case_opened', caseId } : null;
  return access.every((role) => role === 'master') ? { action: 'administered', caseId, detail: key } : null;
}

function entryFor<Key extends EndpointKey>({ db, features }: Context, key: Key, input: Input<Key>) {
  const describe: Describe<Key> | undefined = features.find(({ trail }) => trail?.[key])?.trail?.[key];
  return describe ? describe(input, db) : byRule(key, input.params);
}

/** Only a second look at the very same thing is left out. A screen asks for an export twice, to check it and to save it. */
function recordRead(context: Context, entry: Entry): Promise<void> {
  if (entry.action === 'downloaded') return record(context, entry);
  const { pathname, search } = new URL(context.request.url);
  if (entry.action === 'exported') return recordOnce(context, entry, pathname + search);
  return recordOnce(context, entry, entry.action === 'document_viewed' ? pathname : '');
}

/** Runs between an operation and its answer. Data whose reading cannot be recorded does not leave. */
export async function recordCall<Key extends EndpointKey>(
  context: Context,
  key: Key,
  input: Input<Key>,
  answer: unknown,
): Promise<void> {
  const entries = [(context.caller && (await entryFor(context, key, input))) ?? []].flat();
  const isRead = onlyReads(endpoints[key]);
  try {
    await Promise.all(entries.map((entry) => (isRead ? recordRead : record)(context, entry)));
  } catch (error) {
    if (answer instanceof Response) await answer.body?.cancel();
    if (isRead || answer instanceof Response) throw error;
    // The change is made, and a refusal would say that it is not.
    const failure = describeFailure(error);
    context.log.error({ ...entries[0], userId: context.caller?.id, failure }, 'change missing from the access trail');
  }
}
