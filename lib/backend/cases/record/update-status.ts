import { ApiError, invalidFields, refuseProblems } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { limits } from '@/lib/domain/limits';
import { moveTo, needsComment, nextStatuses, positionAfter } from '@/lib/domain/pipeline';
import type { Status } from '@/lib/domain/statuses';
import { isStatus, statusLabel } from '@/lib/domain/statuses';
import type { Operation } from '../../platform/context';
import { enterBankNews } from '../banks/with-status';
import { openCase, standingOf } from '../core/access';
import { asUser } from '../core/change/actor';
import type { CaseChange } from '../core/change/case-change';
import { changeCase } from '../core/change/change-case';
import { isEmpty } from '../core/changes';
import { selectEvents } from '../core/log';
import { readMoney } from '../core/money';
import { enterTotals } from '../fees/ledger';
import { type Undo, undoFor, undoMove } from './undo';

type Body = Input<'PATCH /loans/{id}/update-status'>['body'];

/** Whether the call means that undo. Where its status is an ordinary next step too, it has to say so. */
function meansUndo({ before, rights }: CaseChange, undo: Undo | undefined, status: Status, body: Body): undo is Undo {
  const isOwnStep = moveTo(standingOf(before), status) === 'step' && rights.edit;
  if (undo?.to.status === status && (body.undo ?? !isOwnStep)) return true;
  if (!body.undo) return false;
  const rule = `for ${limits.undoMinutes} minutes, and only if nothing followed it`;
  throw new ApiError('conflict', `You can undo your own change ${rule}`);
}

async function moveOn(change: CaseChange, status: Status, body: Body): Promise<void> {
  const { before, rights } = change;
  const position = standingOf(before);
  const move = moveTo(position, status);
  const current = statusLabel(before.status);
  change.requireRight('edit');
  if (status === before.status) throw invalidFields({ status: `This case is already at ${current}` });
  if (move === 'jump' && !rights.jump) {
    throw invalidFields({ status: `A case cannot go from ${current} to ${statusLabel(status)}` });
  }
  if (needsComment(move, status) && !body.comment) throw invalidFields({ comment: 'Please say why in a comment' });

  const { money, problems } = readMoney(before, body, 'keeps');
  if (!isEmpty(money)) change.requireRight('edit_money');
  refuseProblems(problems);
  await enterTotals(change, money, body.above_agreed_fee);
  if (await enterBankNews(change, status, body)) change.moveTo(positionAfter(position, status), move);
}

export const updateStatus: Operation<'PATCH /loans/{id}/update-status'> = (context, { params: { id }, body }) =>
  changeCase(
    asUser(context),
    { id, version: body.version, locks: body.bank || body.undo ? ['lenders'] : [] },
    async (change) => {
      const { status, from } = body;
      if (from !== undefined && from !== change.before.status) {
        throw new ApiError('conflict', `This case has meanwhile moved to ${statusLabel(change.before.status)}`);
      }
      change.reliesOnColumns('status');
      if (!isStatus(status)) throw invalidFields({ status: 'There is no such status' });

      const undo = undoFor(
        context.caller,
        await selectEvents(change.tx, id).limit(1).executeTakeFirst(),
        context.now(),
      );
      await (meansUndo(change, undo, status, body) ? undoMove(change, undo) : moveOn(change, status, body));
      change.log('status', { comment: body.comment || null });
    },
  );

export const listNextStatuses: Operation<'GET /loans/{id}/status'> = async ({ db, caller }, { params }) => {
  const { stored, rights } = await openCase(db, caller, params.id);
  return { data: rights.edit ? nextStatuses(standingOf(stored)) : [] };
};
