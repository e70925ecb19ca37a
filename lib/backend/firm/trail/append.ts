import { internalHeaders } from '@/lib/contract/transport';
import type { Caller, Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import type { TrailAction } from './actions';

export interface Entry {
  action: TrailAction;
  /** By default whoever is logged in. */
  userId?: number | null;
  subjectId?: number;
  caseId?: number;
  detail?: string;
}

/** A request, or without one the command line. */
export type Origin = Pick<Services, 'now'> & { request?: Request; caller?: Caller };

export const addressOf = ({ request }: Origin) => request?.headers.get(internalHeaders.clientAddress) || null;

export function rowFor(origin: Origin, { action, userId = origin.caller?.id, subjectId, caseId, detail }: Entry) {
  return {
    action,
    user_id: userId ?? null,
    subject_id: subjectId ?? null,
    case_id: caseId ?? null,
    detail: detail ?? null,
    address: addressOf(origin),
    created_at: origin.now(),
  };
}

/** In the transaction of the change itself, so that there is never one without the other. */
export async function appendToTrail(origin: Origin, tx: Db, entry: Entry): Promise<void> {
  await tx.insertInto('access_trail').values(rowFor(origin, entry)).execute();
}
