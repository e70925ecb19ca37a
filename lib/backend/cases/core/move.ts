import type { Move, PipelinePosition } from '@/lib/domain/pipeline';
import { statuses } from '@/lib/domain/statuses';
import type { StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { type Changes, packChanges } from './changes';
import { moneyColumns } from './money';
import { recordEvent } from './record-event';
import { saveCase } from './save';
import type { StoredCase } from './tables';

export interface Step {
  move: Move | 'undo';
  to: PipelinePosition;
  /** For an undo: when the case first came to that status. */
  since?: number;
}

/** Carries out a change of status that has been allowed. */
export async function moveCase(
  context: StaffContext,
  tx: Db,
  stored: StoredCase,
  { move, to, since }: Step,
  comment: string | null,
  { restores, ...changes }: Pick<Changes, 'money' | 'banks'> & { restores?: object[] },
): Promise<void> {
  const after = await saveCase(context, tx, stored, {
    status: to.status,
    status_group: statuses[to.status].group,
    cancelled_from: to.cancelledFrom,
    status_since: since ?? context.now(),
    ...moneyColumns(changes.money ?? {}),
  });
  await recordEvent(context, tx, after, {
    kind: 'status',
    move,
    from_status: stored.status,
    from_cancelled_from: stored.cancelled_from,
    comment,
    changes: packChanges({ ...changes, before: { since: stored.status_since, submissions: restores } }),
  });
}
