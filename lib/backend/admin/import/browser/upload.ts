import { invalidFields } from '@/lib/contract/errors';
import { importLimits, partCount } from '@/lib/domain/import';
import type { Operation } from '../../../platform/context';
import { HOUR } from '../../../platform/durations';
import { spend } from '../../../platform/rate-limits';
import { commit } from '../../../platform/repeats/keys';
import { queueTask } from '../../../platform/tasks/queue';
import { earlierChoices } from './earlier-choices';
import { readImport } from './read';
import { type Choices, holdImport, importLock, updateImport } from './stored';

const uploads = { name: 'imports', most: 30, per: HOUR, of: '30 imports an hour' };

export const beginImport: Operation<'POST /imports'> = (context, { body: { name, size } }) =>
  commit(context, [], async (tx) => {
    const user_id = context.caller.id;
    await spend(context, tx, uploads, String(user_id));
    const choices: Choices = {
      agent_id: user_id,
      encoding: null,
      month_first: false,
      takes_prospects: true,
      matches: [],
      ...(await earlierChoices(tx)),
    };
    const times = { updated_at: context.now(), created_at: context.now() };
    return tx
      .insertInto('imports')
      .values({
        ...{ user_id, name, size, ...times },
        state: 'uploading',
        choices: JSON.stringify(choices),
        work_total: partCount(size),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
  });

/** They may come in any order, and one that comes again changes nothing. */
export const addPart: Operation<'POST /imports/{id}/parts'> = (
  context,
  { params: { id }, body: { number, content } },
) =>
  commit(context, [importLock(id)], async (tx) => {
    const { state, size, work_done } = await holdImport(tx, id, ['uploading', 'reading', 'ready']);
    const parts = partCount(size);
    if (number > parts) throw invalidFields({ number: `The file's last part is number ${parts}` });
    const bytes = Math.min(importLimits.partBytes, size - (number - 1) * importLimits.partBytes);
    if (Buffer.byteLength(content, 'base64') !== bytes)
      throw invalidFields({ content: `This part must hold ${bytes} bytes` });
    if (state !== 'uploading') return;

    const isNew = await tx
      .insertInto('import_parts')
      .values({ import_id: id, position: number, content })
      .onConflict((conflict) => conflict.doNothing())
      .returning('position')
      .executeTakeFirst();
    if (!isNew) return;
    if (work_done + 1 < parts) return updateImport(context, tx, id, { work_done: work_done + 1 });
    await updateImport(context, tx, id, { state: 'reading', work_done: 0 });
    await queueTask(context, tx, readImport, id);
  });
