import type { Answer } from '@/lib/contract/calls';
import type { Endpoint } from '@/lib/contract/endpoint';
import { mayCall } from '@/lib/contract/endpoint';
import { ApiError } from '@/lib/contract/errors';
import type { EndpointKey } from '@/lib/contract/table';
import { endpoints } from '@/lib/contract/table';
import type { Viewer } from '@/lib/domain/case-rights';
import type { Context, Operation } from '../context';
import type { Db } from '../database/database';
import { senderHash } from './attempt';
import type { Receipt, WriteKey } from './keys';

export interface Saved {
  receipt: NonNullable<Receipt>;
  /** 0 where it changed no case. */
  caseId: number;
}

export type Replay<Key extends EndpointKey> = (context: Context, saved: Saved) => Promise<Answer<Key>>;

declare module '../context' {
  interface Feature {
    /** Builds an answer again, where that is more than the stored ids. */
    replays?: { [Key in EndpointKey]?: Replay<Key> };
    /** Throws if this user may no longer be told of a write to this case. */
    authoriseReplay?(db: Db, viewer: Viewer, caseId: number): Promise<unknown>;
  }
}

/** The answer that a saved write got, for a caller who may still have it. */
export async function replay(context: Context, { call, receipt, case_id }: WriteKey) {
  const { db, caller, features } = context;
  const endpoint: Endpoint = endpoints[call];
  if (!mayCall(endpoint, caller?.role)) throw new ApiError('forbidden', 'You are not allowed to do this');
  if (caller && case_id && endpoint.access !== 'public') {
    for (const feature of features) await feature.authoriseReplay?.(db, caller, case_id);
  }
  const data: Receipt = JSON.parse(receipt);
  const rebuild = features.find(({ replays }) => replays?.[call])?.replays?.[call];
  return rebuild ? rebuild(context, { receipt: data ?? {}, caseId: case_id ?? 0 }) : { data };
}

export const findWrite: Operation<'GET /writes'> = async (context, { query }) => {
  const saved = await context.db
    .selectFrom('write_keys')
    .selectAll()
    .where('sender_hash', '=', senderHash(context, query.key) ?? '')
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
  return { data: saved ? { ...(await replay(context, saved)) } : null };
};
