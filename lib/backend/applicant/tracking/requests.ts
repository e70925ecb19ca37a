import type { DocumentRequest } from '@/lib/contract/endpoints/applicant/tracking';
import { isOpen } from '@/lib/domain/pipeline';
import { openCase } from '../../cases/core/access';
import type { StoredCase } from '../../cases/core/tables';
import { type Operation, toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { DAY } from '../../platform/durations';

/** An answered request still takes files for a while: the back of the card, or next month's slip. */
const OPEN_AFTER_ANSWER = 3 * DAY;

/** Those for which the applicant can send a file now, oldest first. */
export async function currentRequests(
  db: Db,
  { id, status }: Pick<StoredCase, 'id' | 'status'>,
  now: number,
): Promise<DocumentRequest[]> {
  if (!isOpen(status)) return [];
  const requests = await db
    .selectFrom('document_requests')
    .selectAll()
    .where('case_id', '=', id)
    .where((eb) => eb('answered_at', 'is', null).or('answered_at', '>', now - OPEN_AFTER_ANSWER))
    .orderBy('id')
    .execute();
  if (requests.length === 0) return [];
  const files = await db
    .selectFrom('files')
    .select('request_id')
    .where('case_id', '=', id)
    .where('turned_down_at', 'is', null)
    .execute();
  return (
    requests
      .map((request) => ({
        id: request.id,
        type: request.document_type,
        note: request.note,
        again: request.file_id !== null,
        received: files.filter((file) => file.request_id === request.id).length,
        answered_at: request.answered_at === null ? null : toInstant(request.answered_at),
        created_at: toInstant(request.created_at),
      }))
      // An answer that was turned down or removed is nothing to thank the applicant for.
      .filter(({ answered_at, received }) => answered_at === null || received > 0)
  );
}

export const listRequests: Operation<'GET /loans/{id}/requests'> = async ({ db, caller, now }, { params }) => {
  const { stored } = await openCase(db, caller, params.id);
  return { data: await currentRequests(db, stored, now()) };
};
