import { ApiError, invalidFields } from '@/lib/contract/errors';
import { reasonForm } from '@/lib/domain/fees/billing-forms';
import { limits } from '@/lib/domain/limits';
import { describeProblem, problemTexts } from '@/lib/domain/problems';
import { asApplicant, asUser } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import { readForm } from '../../cases/core/read-form';
import { presentUploaded, receiveFile, withLooseFile } from '../../cases/documents/upload';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { queueLinkMail } from '../tracking/mail';
import { caseBehindIc } from '../tracking/passes';
import { billingEvents } from './events';
import { clientsDueDay, invoiceMail } from './mails';

/** Oldest first, each with its file. */
export const slipsOf = (db: Db, caseId: number) =>
  db
    .selectFrom('payment_slips as slip')
    .innerJoin('files', 'files.id', 'slip.file_id')
    .select(['slip.id', 'state', 'reason', 'slip.created_at', 'file_id', 'name', 'kind', 'size', 'is_locked', 'sha256'])
    .where('slip.case_id', '=', caseId)
    .orderBy('slip.id')
    .execute();

export async function requireWaitingSlip({ tx, before }: CaseChange, id: number) {
  const slip = (await slipsOf(tx, before.id)).find((one) => one.id === id);
  if (!slip) throw new ApiError('not_found', 'There is no such payment slip');
  if (slip.state === 'waiting') return;
  throw new ApiError(
    'conflict',
    `This slip has already been ${slip.state === 'confirmed' ? 'confirmed' : 'turned down'}`,
  );
}

/** Gives the file that is on the case then. */
async function addSlip(change: CaseChange, file: { id: string; sha256: string }) {
  const { tx, before, actor } = change;
  if (!(await clientsDueDay(tx, before.id)))
    throw new ApiError('not_found', problemTexts.nothing_due, { problem: 'nothing_due' });
  const slips = await slipsOf(tx, before.id);
  const twin = slips.find(({ sha256 }) => sha256 === file.sha256);
  if (twin?.state === 'waiting') return { file: twin.file_id };
  if (twin) {
    const problem = twin.state === 'confirmed' ? 'file_already_held' : 'file_turned_down';
    throw invalidFields({ file: problemTexts[problem] }, problem);
  }
  if (slips.filter(({ state }) => state === 'waiting').length >= limits.filesPerType) {
    const problem = { code: 'too_many_files', values: { limit: limits.filesPerType } } as const;
    throw invalidFields({ file: describeProblem(problem) }, problem.code);
  }
  await tx.updateTable('files').set({ case_id: before.id }).where('id', '=', file.id).execute();
  await tx
    .insertInto('payment_slips')
    .values({ case_id: before.id, file_id: file.id, state: 'waiting', created_at: actor.writer.now() })
    .execute();
  change.parts.add('slips');
  change.log(billingEvents.slip);
  return { file: file.id };
}

export const sendSlip: Operation<'POST /tracking/{token}/slips'> = async (context, call) => {
  const { db, now } = context;
  const { id } = await caseBehindIc(db, call, now());
  const file = await receiveFile(context, {});
  const added = await withLooseFile(context, file.id, () =>
    changeCase(asApplicant(context), { id }, async (change) => {
      // Again, because the link may have been replaced while the file was on its way.
      await caseBehindIc(change.tx, call, now());
      return addSlip(change, file);
    }),
  );
  return presentUploaded(context, { receipt: added.data, caseId: id });
};

export const closeRecordedSlip: Operation<'POST /loans/{id}/slips/{slip}/recorded'> = (context, { params }) =>
  changeCase(asUser(context), params, async (change) => {
    change.requireRight('edit_money');
    await requireWaitingSlip(change, params.slip);
    if (change.before.fee_sen === 0) throw new ApiError('conflict', 'No payment has been recorded on this case');
    const slip = change.tx.updateTable('payment_slips').where('id', '=', params.slip);
    await slip.set({ state: 'confirmed', payment_id: null }).execute();
    change.parts.add('slips');
    change.log(billingEvents.slip_recorded);
  });

export const turnDownSlip: Operation<'POST /loans/{id}/slips/{slip}/turn-down'> = (context, { params, body }) =>
  changeCase(asUser(context), params, async (change) => {
    change.requireRight('edit_money');
    const { reason } = readForm(reasonForm, body);
    await requireWaitingSlip(change, params.slip);
    await change.tx
      .updateTable('payment_slips')
      .set({ state: 'turned_down', reason })
      .where('id', '=', params.slip)
      .execute();
    change.parts.add('slips');
    change.log(billingEvents.slip_turned_down, { comment: reason });
    await queueLinkMail(change, invoiceMail);
  });
