import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { DocumentType } from '@/lib/domain/documents';
import { limits } from '@/lib/domain/limits';
import { describeProblem, problemTexts } from '@/lib/domain/problems';
import { asApplicant } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import { changeDocuments } from '../../cases/documents/attach';
import { filesOfCase } from '../../cases/documents/stored-files';
import { presentUploaded, receiveFile, withLooseFile } from '../../cases/documents/upload';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { MINUTE } from '../../platform/durations';
import { trackingEvents } from './events';
import { trackedCase } from './links';
import { openRequests, requestIdOf, rowsOfRequest } from './requests';
import { answerNews } from './unchecked';

/** Files for one request that come this close together make one notification. */
const ONE_SITTING = 10 * MINUTE;

type Address = { token: string; id: number; type?: DocumentType };
type Received = Awaited<ReturnType<typeof receiveFile>>;

async function openRequest(db: Db, { token, id, type }: Address, now: number) {
  const stored = await trackedCase(db, token, now);
  const requestId = await requestIdOf(db, stored.id, id);
  const open = await openRequests(db, stored, now);
  const request = open.find((other) => other.id === requestId) ?? open.findLast((other) => other.type === type);
  if (!request) throw new ApiError('not_found', problemTexts.request_ended, { problem: 'request_ended' });
  return { stored, request };
}

/** Only under its own type: a pay slip that was turned down as an ID card is still a good pay slip. */
async function refuseTurnedDown(db: Db, case_id: number, document_type: DocumentType, file_sha256: string) {
  const turnedDown = await db
    .selectFrom('document_requests')
    .select('id')
    .where((eb) => eb.and({ case_id, document_type, file_sha256 }))
    .executeTakeFirst();
  if (turnedDown) throw invalidFields({ file: problemTexts.file_turned_down }, 'file_turned_down');
}

/** Gives the file that is on the case then. */
async function joinCase(change: CaseChange, address: Address, file: Received) {
  const { tx } = change;
  const now = change.actor.writer.now();
  // Again, because the link may have been replaced while the file was on its way.
  const { stored, request } = await openRequest(tx, address, now);
  const { type } = request;
  await refuseTurnedDown(tx, stored.id, type, file.sha256);
  const files = await filesOfCase(tx, stored.id);
  const twin = files.find((held) => held.request_id === request.id && held.sha256 === file.sha256);
  if (twin) return { file: twin.id };
  const ofType = files.filter((held) => held.document_type === type);
  if (ofType.some((held) => held.sha256 === file.sha256)) {
    throw invalidFields({ file: problemTexts.file_already_held }, 'file_already_held');
  }
  if (ofType.length >= limits.filesPerType) {
    const problem = { code: 'too_many_files', values: { limit: limits.filesPerType } } as const;
    throw invalidFields({ file: describeProblem(problem) }, problem.code);
  }

  const nextSortOrder = (files.at(-1)?.sort_order ?? 0) + 1;
  await changeDocuments(change, { added: [{ id: file.id, type }], removed: [], nextSortOrder });
  await tx.updateTable('files').set({ request_id: request.id }).where('id', '=', file.id).execute();
  await tx.updateTable('document_requests').set({ answered_at: now }).where(rowsOfRequest(request.id)).execute();
  const continues = request.answered_at !== null && now - Date.parse(request.answered_at) < ONE_SITTING;
  const event = continues ? trackingEvents.answer_continued : trackingEvents.answer;
  change.touch(answerNews);
  change.log(event, { details: { types: type } });
  return { file: file.id };
}

/** There is no Send to forget or to lose: a file that has arrived is on the case. */
export const answerRequest: Operation<'POST /tracking/{token}/requests/{id}'> = async (context, { params, query }) => {
  const { db, now } = context;
  const address = { ...params, ...query };
  const { stored } = await openRequest(db, address, now());
  const file = await receiveFile(context, {});
  const joined = await withLooseFile(context, file.id, () =>
    changeCase(asApplicant(context), { id: stored.id }, (change) => joinCase(change, address, file)),
  );
  return presentUploaded(context, { receipt: joined.data, caseId: stored.id });
};
