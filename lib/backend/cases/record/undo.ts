import type { Viewer } from '@/lib/domain/case-rights';
import { limits } from '@/lib/domain/limits';
import type { PipelinePosition } from '@/lib/domain/pipeline';
import { MINUTE } from '../../platform/durations';
import { type Changes, type MoneyChanges, unpackChanges } from '../core/changes';
import type { CaseEvent } from '../core/log';
import { reversed } from '../core/money';

export interface Undo {
  to: PipelinePosition;
  /** Takes back the amounts that were entered with the status. */
  money: MoneyChanges;
  before: Changes['before'];
  until: number;
}

/** Whoever changed the status may take that back for a while, if nothing followed. */
export function undoFor(viewer: Viewer, latest: CaseEvent | undefined, now: number): Undo | undefined {
  if (!latest?.from_status || latest.move === 'undo' || latest.user_id !== viewer.id) return undefined;
  const until = latest.created_at + limits.undoMinutes * MINUTE;
  if (now > until) return undefined;
  const { money = {}, before } = unpackChanges(latest.changes);
  return {
    to: { status: latest.from_status, cancelledFrom: latest.from_cancelled_from },
    money: reversed(money),
    before,
    until,
  };
}
