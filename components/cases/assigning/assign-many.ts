import { api, isConnectionError, isUnconfirmed, messageOf } from '@/lib/client/api';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import { isApiError } from '@/lib/contract/errors';

export interface Assignee {
  id: number;
  name: string;
  open_cases?: number;
}

interface Assignment {
  row: CaseRow;
  to: Assignee;
}

export interface Failure {
  row: CaseRow;
  reason: string;
  /** Only one that is `refused` has something wrong with the case itself. One that is `unconfirmed` may be saved. */
  outcome: 'refused' | 'failed' | 'unconfirmed';
}

const AT_ONCE = 4;

/** Equal shares. What is left over goes to those who have the fewest open cases. */
export function shareOut(rows: CaseRow[], assignees: Assignee[]): Assignment[] {
  const inTurn = [...assignees].sort((a, b) => (a.open_cases ?? 0) - (b.open_cases ?? 0));
  return rows.flatMap((row, index) => {
    const to = inTurn[index % inTurn.length];
    return to ? { row, to } : [];
  });
}

/** The next case would only wait as long, and fail in the same way. */
const stopsAll = (error: unknown) =>
  isConnectionError(error) ||
  isUnconfirmed(error) ||
  isApiError(error, 'unauthenticated') ||
  isApiError(error, 'rate_limited');

/** Each case is a write of its own, so one that is refused holds up no other. */
export async function assignMany(assignments: Assignment[], onProgress: (tried: number) => void): Promise<Failure[]> {
  const waiting = [...assignments];
  const failures: Failure[] = [];
  let tried = 0;

  async function work() {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { row, to } = next;
      const body = { assignee_id: to.id, from: row.assignee_id };
      await api('PATCH /loans/{id}/assign-case', { params: { id: row.id }, body }).catch((error) => {
        const isRefused = isApiError(error, 'conflict') || isApiError(error, 'not_found');
        failures.push({
          row,
          reason: messageOf(error),
          outcome: isRefused ? 'refused' : isUnconfirmed(error) ? 'unconfirmed' : 'failed',
        });
        if (!stopsAll(error)) return;
        failures.push(
          ...waiting.splice(0).map((left) => ({ row: left.row, reason: 'Not tried', outcome: 'failed' as const })),
        );
      });
      onProgress(++tried);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return assignments.flatMap(({ row }) => failures.filter((failure) => failure.row === row));
}
