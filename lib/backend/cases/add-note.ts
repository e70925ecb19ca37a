import { done, type Operation } from '../platform/context';
import { openCase } from './access';
import { byCaller, recordEvent } from './record-event';

export const addNote: Operation<'POST /loans/{id}/notes'> = async (context, { params: { id }, body }) => {
  await context.transact([`case:${id}`], async (tx) => {
    const { stored } = await openCase(tx, context.caller, id);
    await recordEvent(tx, stored, { kind: 'note', comment: body.content, ...byCaller(context) });
  });
  return done;
};
