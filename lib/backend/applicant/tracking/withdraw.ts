import { ApiError } from '@/lib/contract/errors';
import { asUser } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import type { Operation } from '../../platform/context';
import { requestNews } from './ask';
import { trackingEvents } from './events';
import { allRequests, isWaiting, requestIdOf, rowsOfRequest } from './requests';

async function withdrawWhole({ tx }: CaseChange, id: number) {
  const rows = await tx.deleteFrom('document_requests').where(rowsOfRequest(id)).returning('file_id').execute();
  for (const { file_id } of rows) {
    if (file_id) await tx.updateTable('files').set({ turned_down_at: null }).where('id', '=', file_id).execute();
  }
}

/** What has come stands for all, so the files that were turned down stay so. */
async function withdrawRest({ tx, actor }: CaseChange, id: number) {
  const met = { files_wanted: 0, answered_at: actor.writer.now() };
  await tx.updateTable('document_requests').set(met).where(rowsOfRequest(id)).execute();
}

export const withdrawRequest: Operation<'DELETE /loans/{id}/requests/{request}'> = (context, { params, query }) =>
  changeCase(asUser(context), { id: params.id, version: query.version }, async (change) => {
    const { tx, before } = change;
    const { rest = false } = query;
    const id = await requestIdOf(tx, params.id, params.request);
    const request = (await allRequests(tx, before)).find((other) => other.id === id);
    const isPartlyAnswered = request !== undefined && request.received > 0;
    if (!request || !isWaiting(request) || isPartlyAnswered !== rest) {
      throw new ApiError('conflict', 'This request has since been answered or withdrawn');
    }
    change.touch(requestNews(request.type));
    await (rest ? withdrawRest : withdrawWhole)(change, id);
    change.log(trackingEvents[rest ? 'rest_withdrawn' : 'request_withdrawn'], { details: { types: request.type } });
  });
