import type { Insertable } from 'kysely';
import { ApiError, invalidFields } from '@/lib/contract/errors';
import { isFulfilled } from '@/lib/domain/applicant/requests';
import { documentLabels } from '@/lib/domain/application/labels';
import type { DocumentType } from '@/lib/domain/documents';
import { documentTypes } from '@/lib/domain/documents';
import { distinctFileNames } from '@/lib/domain/file-names';
import { isOpen } from '@/lib/domain/pipeline';
import { asUser } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import { SEALED_STAYS } from '../../cases/documents/attach';
import { fileIdIn, filesOfCase } from '../../cases/documents/stored-files';
import type { Operation, StaffContext } from '../../platform/context';
import type { Tables } from '../../platform/database/database';
import { trackingEvents } from './events';
import { queueLinkMail, requestMail } from './mail';
import { allRequests, isWaiting, rowsOfRequest } from './requests';

interface Asked {
  kind: 'request' | 'turn_down';
  types: string[];
  comment: string | null;
}

/** The request for each type of document is one part of a case. */
export const requestNews = (type: DocumentType) => ({
  [`request ${type}`]: `The request for ${documentLabels[type]} has been changed meanwhile`,
});

type NewRow = Omit<Insertable<Tables['document_requests']>, 'case_id' | 'part_of' | 'created_at'>;

/**
 * What is asked joins the request that waits for its type, so that the applicant has one place for the front and the back.
 * Failing that, a turned-down file reopens the request that it was `sentFor`, if that is no longer met without it.
 */
async function requestToJoin({ tx, before }: CaseChange, type: DocumentType, sentFor?: number | null) {
  const requests = (await allRequests(tx, before)).filter((request) => request.type === type);
  const joined =
    requests.find(isWaiting) ?? requests.find((request) => request.id === sentFor && !isFulfilled(request));
  if (joined)
    await tx.updateTable('document_requests').set({ answered_at: null }).where(rowsOfRequest(joined.id)).execute();
  return joined?.id;
}

async function addRow({ tx, before, actor }: CaseChange, part_of: number | undefined, row: NewRow) {
  await tx
    .insertInto('document_requests')
    .values({ ...row, case_id: before.id, part_of, created_at: actor.writer.now() })
    .execute();
}

async function askFor(change: CaseChange, document_type: DocumentType, note: string | null) {
  change.touch(requestNews(document_type));
  const joined = await requestToJoin(change, document_type);
  if (joined === undefined) return addRow(change, undefined, { document_type, note });
  // Kept under its id, so that a file that is on its way for it still arrives.
  const repeated = await change.tx
    .updateTable('document_requests')
    .set({ note })
    .where(rowsOfRequest(joined))
    .where('file_id', 'is', null)
    .executeTakeFirst();
  if (!repeated.numUpdatedRows) await addRow(change, joined, { document_type, note, files_wanted: 0 });
}

/** Whoever sees an open case may ask. `write` stores the requests, and the rest is the same for every way of asking. */
function ask(
  context: StaffContext,
  target: { id: number; version?: number },
  write: (change: CaseChange) => Promise<Asked>,
) {
  return changeCase(asUser(context), target, async (change) => {
    if (!isOpen(change.before.status))
      throw new ApiError('conflict', 'This case is closed, so the applicant can send nothing');
    const { kind, types, comment } = await write(change);
    change.log(trackingEvents[kind], { comment, details: { types: types.join() } });
    await queueLinkMail(change, requestMail);
  });
}

export const requestDocuments: Operation<'POST /loans/{id}/requests'> = (context, { params: { id }, body }) =>
  ask(context, { id, version: body.version }, async (change) => {
    const types = documentTypes.filter((type) => body.types.includes(type));
    const note = body.note || null;
    for (const type of types) await askFor(change, type, note);
    return { kind: 'request', types, comment: note };
  });

/** The file stays on the case, marked: removing one is a right of its own. */
export const turnDownFile: Operation<'POST /loans/{id}/turn-down'> = (context, { params: { id }, body }) =>
  ask(context, { id }, async (change) => {
    const { tx } = change;
    const files = await filesOfCase(tx, id);
    const file = files.find((held) => held.id === fileIdIn(body.url));
    if (!file) throw invalidFields({ url: 'This file is no longer on the case' });
    if (file.is_sealed) throw invalidFields({ url: SEALED_STAYS });
    if (file.turned_down_at !== null) throw invalidFields({ url: 'This file has already been turned down' });
    const { document_type } = file;
    change.touch(requestNews(document_type));
    await tx.updateTable('files').set({ turned_down_at: context.now() }).where('id', '=', file.id).execute();
    // An iPhone calls every photo `image.jpg`, so the second is numbered as in a zip.
    const ofType = files.filter((held) => held.document_type === document_type);
    const file_name = distinctFileNames(ofType.map(({ name }) => name))[ofType.indexOf(file)];
    const joined = await requestToJoin(change, document_type, file.request_id);
    const files_wanted = joined === file.request_id ? 0 : 1;
    await addRow(change, joined, {
      document_type,
      note: body.reason,
      file_id: file.id,
      file_name,
      file_sha256: file.sha256,
      files_wanted,
    });
    return { kind: 'turn_down', types: [document_type], comment: body.reason };
  });
