import { openGroups } from './status-groups';
import type { Need, Stage } from './statuses';
import { type Status, statuses, statusesInGroup } from './statuses';

export interface PipelinePosition {
  status: Status;
  /** For a cancelled case, the status that it left. */
  cancelledFrom: Status | null;
}

/** A step follows the pipeline. A jump is HQ's way to any other status. */
export type Move = 'step' | 'jump';

const CANCELLED = statusesInGroup('cancelled');

export function isCancelled(status: Status): boolean {
  return statuses[status].group === 'cancelled';
}

export function isOpen(status: Status): boolean {
  return openGroups.includes(statuses[status].group);
}

export function isPaidOut(status: Status): boolean {
  return statuses[status].stage === 'paid';
}

export function nextStatuses({ status, cancelledFrom }: PipelinePosition): Status[] {
  if (isCancelled(status)) return cancelledFrom ? [cancelledFrom] : [];
  return [...statuses[status].next, ...(isPaidOut(status) ? [] : CANCELLED)];
}

export function moveTo(position: PipelinePosition, to: Status): Move {
  return nextStatuses(position).includes(to) ? 'step' : 'jump';
}

export function positionAfter(position: PipelinePosition, to: Status): PipelinePosition {
  if (!isCancelled(to)) return { status: to, cancelledFrom: null };
  return { status: to, cancelledFrom: isCancelled(position.status) ? position.cancelledFrom : position.status };
}

export function needsComment(move: Move, to: Status): boolean {
  return move === 'jump' || to === 'loan_rejected' || isCancelled(to);
}

export function goesToBank(status: Status): boolean {
  return statuses[status].group === 'proceed_under_bank';
}

export function meansAgreementSigned(status: Status): boolean {
  return statuses[status].milestone === 'signed';
}

/** A bank that asks for more papers does not send the case back a stage. */
export function progressOf(status: Status, wentToBank: boolean): { stage: Stage; need: Need } {
  const { stage, need = 'nothing' } = statuses[status];
  return { stage: stage === 'preparing' && wentToBank ? 'bank' : stage, need };
}
