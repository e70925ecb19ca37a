import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Operation } from '../../platform/context';
import { asUser } from '../core/change/actor';
import { changeCase } from '../core/change/change-case';
import { filesOfCase, turnsOf } from './stored-files';

/** Whoever sees the case may, since the file itself stays as it was sent. */
export const turnPage: Operation<'PATCH /loans/{id}/page-turn'> = (context, { params, body }) =>
  changeCase(asUser(context), { id: params.id }, async ({ tx }) => {
    const { page, from, to } = body;
    const file = (await filesOfCase(tx, params.id)).find(({ id }) => id === body.file);
    if (!file) throw new ApiError('not_found', 'This document is no longer on the case');
    if (file.kind === 'word' || (file.kind === 'image' && page > 1)) {
      throw invalidFields({ page: 'This document has no such page to turn' });
    }
    const { [page]: current = 0, ...others } = turnsOf(file);
    if (current === to) return;
    if (from !== undefined && from !== current) throw new ApiError('conflict', 'A colleague has just turned this page');
    const turns = JSON.stringify(to === 0 ? others : { ...others, [page]: to });
    await tx.updateTable('files').set({ turns }).where('id', '=', file.id).execute();
  });
