import type { NotNull } from 'kysely';
import type { BackgroundReport } from '@/lib/contract/endpoints/admin/background';
import { toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { leaptFrom } from '../../platform/tasks/clock';
import type { Task } from '../../platform/tasks/task';

const SUBJECTS_NAMED = 10;

type Failure = BackgroundReport['failures'][number];

/** What is failing or held up, for the master and for `doctor`. Changes nothing. */
export async function reportOnBackground(db: Db, tasks: Task[], now: number): Promise<BackgroundReport> {
  const rows = await db
    .selectFrom('tasks')
    .selectAll()
    .where('last_error', 'is not', null)
    .$narrowType<{ last_error: NotNull }>()
    .orderBy('first_asked_at')
    .orderBy('id')
    .execute();

  const failures = new Map<string, Failure>();
  for (const { kind, subject_id, last_error: reason, first_asked_at, given_up_at } of rows) {
    const task = tasks.find((known) => known.kind === kind);
    if (!task) continue;
    const is_given_up = given_up_at !== null;
    // What waits mostly has one cause, however the server words it. What was given up is judged reason by reason.
    const key = is_given_up ? `${kind} ${reason}` : kind;
    const since = toInstant(first_asked_at);
    const failure = failures.get(key) ?? {
      kind,
      label: task.label,
      reason,
      since,
      is_given_up,
      count: 0,
      subjects: [],
    };
    failures.set(key, failure);
    if (++failure.count <= SUBJECTS_NAMED && task.nameSubject) failure.subjects.push(task.nameSubject(subject_id));
  }

  const from = await leaptFrom(db, now);
  return {
    now: toInstant(now),
    clock_leapt_from: from === undefined ? null : toInstant(from),
    failures: [...failures.values()].sort((a, b) => Number(a.is_given_up) - Number(b.is_given_up)),
  };
}
