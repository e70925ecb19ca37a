import type { Insertable } from 'kysely';
import { ApiError, invalidFields } from '@/lib/contract/errors';
import { documentLabels } from '@/lib/domain/application/labels';
import type { DocumentType } from '@/lib/domain/documents';
import { documentTypes } from '@/lib/domain/documents';
import { distinctFileNames } from '@/lib/domain/file-names';
import { isOpen } from '@/lib/domain/pipeline';
import { asUser } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import { fileIdIn, filesOfCase } from '../../cases/documents/stored-files';
import type { Operation, StaffContext } from '../../platform/context';
import type { Tables } from '../../platform/database/database';
import { queueTask } from '../../platform/tasks/queue';
import { trackingEvents } from './events';
import { saveLink } from './links';
import { requestMail } from './mail';
import { requestIdOf, rowsOfRequest } from './requests';

interface Asked {
  kind: 'request' | 'turn_down';
  types: string[];
  comment: string | null;
}

/** The request for each type of document is one part of a case. */
const requestNews = (type: DocumentType) => ({
  [`request ${type}`]: `The request for ${documentLabels[type]} has been changed meanwhile`,
});

type NewRow = Omit<Insertable<Tables['document_requests']>, 'case_id' | 'part_of' | 'created_at'>;

/** It joins the request that waits for its type, so that the applicant has one place for the front and the back. */
async function addRow({ tx, before, actor }: CaseChange, row: NewRow) {
  const waiting = await tx
    .selectFrom('document_requests')
    .select('id')
    .where((eb) => eb.and({ case_id: before.id, document_type: row.document_type, answered_at: null, part_of: null }))
    .executeTakeFirst();
  await tx
    .insertInto('document_requests')
    .values({ ...row, case_id: before.id, part_of: waiting?.id, created_at: actor.writer.now() })
    .execute();
}

/** Whoever sees an open case may ask. `write` stores the requests, and the rest is the same for every way of asking. */
function ask(
  context: StaffContext,
  target: { id: number; version?: number },
  write: (change: CaseChange) => Promise<Asked>,
) {
  return changeCase(asUser(context), target, async (change) => {
    const { tx, before } = change;
    if (!isOpen(before.status))
      throw new ApiError('conflict', 'This case is closed, so the applicant can send nothing');
    const { kind, types, comment } = await write(change);
    change.log(trackingEvents[kind], { comment, details: { types: types.join() } });
    await saveLink(tx, before.id);
    if (before.customer_email) await queueTask(context, tx, requestMail, before.id);
  });
}

export const requestDocuments: Operation<'POST /loans/{id}/requests'> = (context, { params: { id }, body }) =>
  ask(context, { id, version: body.version }, async (change) => {
    const { tx } = change;
    const types = documentTypes.filter((type) => body.types.includes(type));
    const note = body.note || null;
    for (const document_type of types) {
      change.touch(requestNews(document_type));
      const request = { case_id: id, document_type };
      // Kept under its id, so that a file that is on its way for it still arrives.
      const repeated = await tx
        .updateTable('document_requests')
        .set({ note })
        .where((eb) => eb.and({ ...request, file_id: null, answered_at: null }))
        .executeTakeFirst();
      if (!repeated.numUpdatedRows) await addRow(change, { document_type, note });
    }
    return { kind: 'request', types, comment: note };
  });

/** The file stays on the case, marked: removing one is a right of its own. */
export const turnDownFile: Operation<'POST /loans/{id}/turn-down'> = (context, { params: { id }, body }) =>
  ask(context, { id }, async (change) => {
    const { tx } = change;
    const files = await filesOfCase(tx, id);
    const file = files.find((held) => held.id === fileIdIn(body.url));
    if (!file) throw invalidFields({ url: 'This file is no longer on the case' });
    if (file.turned_down_at !== null) throw invalidFields({ url: 'This file has already been turned down' });
    const { document_type } = file;
    change.touch(requestNews(document_type));
    await tx.updateTable('files').set({ turned_down_at: context.now() }).where('id', '=', file.id).execute();
    // An iPhone calls every photo `image.jpg`, so the second is numbered as in a zip.
    const ofType = files.filter((held) => held.document_type === document_type);
    const file_name = distinctFileNames(ofType.map(({ name }) => name))[ofType.indexOf(file)];
    await addRow(change, { document_type, note: body.reason, file_id: file.id, file_name, file_sha256: file.sha256 });
    return { kind: 'turn_down', types: [document_type], comment: body.reason };
  });

export const withdrawRequest: Operation<'DELETE /loans/{id}/requests/{request}'> = (context, { params, query }) =>
  changeCase(asUser(context), { id: params.id, ...query }, async (change) => {
    const { tx } = change;
    const rows = await tx
      .deleteFrom('document_requests')
      .where((eb) => eb.and({ case_id: params.id, answered_at: null }))
      .where(rowsOfRequest(await requestIdOf(tx, params.id, params.request)))
      .returning(['document_type', 'file_id'])
      .execute();
    if (!rows[0]) throw new ApiError('conflict', 'This request has since been answered or withdrawn');
    const { document_type } = rows[0];
    change.touch(requestNews(document_type));
    for (const { file_id } of rows) {
      if (file_id) await tx.updateTable('files').set({ turned_down_at: null }).where('id', '=', file_id).execute();
    }
    change.log(trackingEvents.request_withdrawn, { details: { types: document_type } });
  });
