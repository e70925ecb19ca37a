import type { Answer } from '@/lib/contract/calls';
import type { Me } from '@/lib/contract/endpoints/firm/account';
import type { Input } from '@/lib/contract/read-request';
import type { EndpointKey } from '@/lib/contract/table';
import type { RemoteCall } from '../remote/call';
import type { RemoteOptions } from '../remote/options';
import { shortMemory } from './short-memory';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

interface SavedWrite {
  /** A hash of what was sent. */
  content: string;
  answer: unknown;
}

/** What concerns a user is kept under their token, so nobody is answered from another's memory. */
export function newMemories() {
  return {
    me: shortMemory<Me>(MINUTE),
    userNames: shortMemory<string | null>(5 * MINUTE),
    caseFiles: shortMemory<string[]>(MINUTE / 2),
    referrals: shortMemory<string | null>(MINUTE),
    writes: shortMemory<SavedWrite>(DAY),
    writesBySender: shortMemory<SavedWrite>(DAY),
    endedLogins: shortMemory<void>(DAY),
  };
}

export interface Context extends RemoteCall {
  options: RemoteOptions;
  memories: ReturnType<typeof newMemories>;
  token?: string;
}

export type Operation<Key extends EndpointKey> = (context: Context, input: Input<Key>) => Promise<Answer<Key>>;

/** An applicant's call carries no token, even from a browser in which someone is logged in. */
export const anonymously = (context: Context): Context => ({ ...context, token: undefined });

export const done = { data: null };
