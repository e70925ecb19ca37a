import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import type { CaseRights } from '@/lib/domain/case-rights';
import { limits } from '@/lib/domain/limits';
import {
  type Move,
  moveTo,
  needsComment,
  nextStatuses,
  type PipelinePosition,
  positionAfter,
} from '@/lib/domain/pipeline';
import { isStatus, statuses, statusLabel } from '@/lib/domain/statuses';
import { done, type Operation } from '../platform/context';
import { openCase, requireRight, type StoredCase, standingOf } from './access';
import { isEmpty, type MoneyChanges, packChanges } from './changes';
import { selectEvents } from './log';
import { moneyColumns, readMoney } from './money';
import { refuseProblems } from './problems';
import { byCaller, recordEvent } from './record-event';
import { saveCase } from './save';
import { type Undo, undoFor } from './undo';

type Body = Input<'PATCH /loans/{id}/update-status'>['body'];

interface Plan {
  move: Move | 'undo';
  to: PipelinePosition;
  money: MoneyChanges;
}

function planMove(stored: StoredCase, rights: CaseRights, undo: Undo | undefined, body: Body): Plan {
  const { status } = body;
  const current = statusLabel(stored.status);
  if (body.from !== undefined && body.from !== stored.status) {
    throw new ApiError('conflict', `This case has meanwhile moved to ${current}`);
  }
  if (!isStatus(status)) throw invalidFields({ status: 'There is no such status' });

  const position = standingOf(stored);
  const move = moveTo(position, status);
  const isOwnStep = move === 'step' && rights.edit;
  if (undo?.to.status === status && (body.undo ?? !isOwnStep)) return { move: 'undo', to: undo.to, money: undo.money };
  if (body.undo) {
    const rule = `for ${limits.undoMinutes} minutes, and only if nothing followed it`;
    throw new ApiError('conflict', `You can undo your own change ${rule}`);
  }

  requireRight(rights, 'edit');
  if (status === stored.status) throw invalidFields({ status: `This case is already at ${current}` });
  if (move === 'jump' && !rights.jump) {
    throw invalidFields({ status: `A case cannot go from ${current} to ${statusLabel(status)}` });
  }
  if (needsComment(move, status) && !body.comment) throw invalidFields({ comment: 'Please say why in a comment' });
  const { money, problems } = readMoney(stored, body, 'keeps');
  if (!isEmpty(money)) requireRight(rights, 'edit_money');
  refuseProblems(problems);
  return { move, to: positionAfter(position, status), money };
}

export const updateStatus: Operation<'PATCH /loans/{id}/update-status'> = async (context, { params: { id }, body }) => {
  const { caller, now } = context;
  await context.transact([`case:${id}`], async (tx) => {
    const { stored, rights } = await openCase(tx, caller, id);
    const latest = await selectEvents(tx, id).limit(1).executeTakeFirst();
    const { move, to, money } = planMove(stored, rights, undoFor(caller, latest, now()), body);
    const after = await saveCase(context, tx, stored, {
      status: to.status,
      status_group: statuses[to.status].group,
      cancelled_from: to.cancelledFrom,
      status_since: now(),
      ...moneyColumns(money),
    });
    await recordEvent(tx, after, {
      kind: 'status',
      move,
      from_status: stored.status,
      from_cancelled_from: stored.cancelled_from,
      comment: body.comment || null,
      changes: packChanges({ money }),
      ...byCaller(context),
    });
  });
  return done;
};

export const listNextStatuses: Operation<'GET /loans/{id}/status'> = async ({ db, caller }, { params }) => {
  const { stored, rights } = await openCase(db, caller, params.id);
  return { data: rights.edit ? nextStatuses(standingOf(stored)) : [] };
};
