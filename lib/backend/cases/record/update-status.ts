import { ApiError, invalidFields, refuseProblems } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import type { CaseRights } from '@/lib/domain/case-rights';
import { limits } from '@/lib/domain/limits';
import { moveTo, needsComment, nextStatuses, positionAfter } from '@/lib/domain/pipeline';
import { isStatus, statusLabel } from '@/lib/domain/statuses';
import { done, type Operation } from '../../platform/context';
import { recordBankChange } from '../banks/record';
import type { Restore } from '../banks/revisions';
import { restoreSubmissions } from '../banks/revisions';
import { submissionsOf } from '../banks/submissions';
import { revisionsForStatus } from '../banks/with-status';
import { openCase, requireRight, standingOf } from '../core/access';
import { isEmpty, type MoneyChanges } from '../core/changes';
import { selectEvents } from '../core/log';
import { readMoney } from '../core/money';
import { moveCase, type Step } from '../core/move';
import { pastDaysOf } from '../core/read-form';
import type { StoredCase } from '../core/tables';
import { type Undo, undoFor } from './undo';

type Body = Input<'PATCH /loans/{id}/update-status'>['body'];

interface Plan extends Step {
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
  if (undo?.to.status === status && (body.undo ?? !isOwnStep)) {
    return { move: 'undo', to: undo.to, since: undo.before?.since, money: undo.money };
  }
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
    const undo = undoFor(caller, latest, now());
    const { money, ...step } = planMove(stored, rights, undo, body);
    const comment = body.comment || null;
    if (step.move === 'undo') {
      await restoreSubmissions(tx, (undo?.before?.submissions ?? []) as Restore[]);
      return moveCase(context, tx, stored, step, comment, { money });
    }
    const submissions = await submissionsOf(tx, id);
    const revisions = revisionsForStatus(submissions, step.to.status, body, pastDaysOf(context, stored));
    await recordBankChange(context, tx, stored, { submissions, revisions, step, money, comment });
  });
  return done;
};

export const listNextStatuses: Operation<'GET /loans/{id}/status'> = async ({ db, caller }, { params }) => {
  const { stored, rights } = await openCase(db, caller, params.id);
  return { data: rights.edit ? nextStatuses(standingOf(stored)) : [] };
};
