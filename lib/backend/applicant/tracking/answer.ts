import { ApiError, invalidFields } from '@/lib/contract/errors';
import { limits } from '@/lib/domain/limits';
import { describeProblem } from '@/lib/domain/problems';
import { logEvent } from '../../cases/core/record-event';
import { attachDocuments } from '../../cases/documents/attach';
import { filesOfCase, presentFile } from '../../cases/documents/stored-files';
import { receiveFile } from '../../cases/documents/upload';
import type { Context, Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { MINUTE } from '../../platform/durations';
import { trackingEvents } from './events';
import { trackedCase } from './links';
import { currentRequests } from './requests';

/** Files for one request that come this close together make one notification. */
const ONE_SITTING = 10 * MINUTE;

type Address = { token: string; id: number };
type Received = Awaited<ReturnType<typeof receiveFile>>;

async function openRequest(db: Db, { token, id }: Address, now: number) {
  const stored = await trackedCase(db, token, now);
  const request = (await currentRequests(db, stored, now)).find((current) => current.id === id);
  if (!request) throw new ApiError('not_found', 'This document is no longer asked for');
  return { stored, request };
}

async function joinCase(context: Context, tx: Db, address: Address, file: Received) {
  const now = context.now();
  // Again, because the link may have been replaced while the file was on its way.
  const { stored, request } = await openRequest(tx, address, now);
  const { type } = request;
  const files = await filesOfCase(tx, stored.id);
  const twin = files.find((held) => held.request_id === request.id && held.sha256 === file.sha256);
  if (twin) return twin;
  if (files.filter((held) => held.document_type === type).length >= limits.filesPerType) {
    const problem = { code: 'too_many_files', values: { limit: limits.filesPerType } } as const;
    throw invalidFields({ file: describeProblem(problem) }, problem.code);
  }

  const nextSortOrder = (files.at(-1)?.sort_order ?? 0) + 1;
  await attachDocuments(context, tx, stored.id, { added: [{ id: file.id, type }], removed: [], nextSortOrder });
  await tx.updateTable('files').set({ request_id: request.id }).where('id', '=', file.id).execute();
  await tx.updateTable('document_requests').set({ answered_at: now }).where('id', '=', request.id).execute();
  // An edit that is open meanwhile is then refused, and takes the file in.
  await tx
    .updateTable('cases')
    .set({ version: stored.version + 1 })
    .where('id', '=', stored.id)
    .execute();

  const continues = request.answered_at !== null && now - Date.parse(request.answered_at) < ONE_SITTING;
  const event = continues ? trackingEvents.answer_continued : trackingEvents.answer;
  await logEvent(context, tx, stored, event, { details: { types: type }, user_id: null });
  return file;
}

/** There is no Send to forget or to lose: a file that has arrived is on the case. */
export const answerRequest: Operation<'POST /tracking/{token}/requests/{id}'> = async (context, { params }) => {
  const { db, now } = context;
  const { stored } = await openRequest(db, params, now());
  const file = await receiveFile(context, {});
  try {
    return presentFile(await context.transact([`case:${stored.id}`], (tx) => joinCase(context, tx, params, file)));
  } finally {
    // A repeat or a refused file goes with the next clean-up.
    await db
      .updateTable('files')
      .set({ removed_at: now() })
      .where('id', '=', file.id)
      .where('case_id', 'is', null)
      .execute();
  }
};
