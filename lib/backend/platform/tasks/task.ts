import type { Generated, Selectable } from 'kysely';
import type { Services, Settings } from '../context';
import type { Db, Lock } from '../database/database';

interface TaskTable {
  id: Generated<number>;
  kind: string;
  /** The row that it is about, or 0. A kind has one task for each. */
  subject_id: number;
  /** Rises with each request, which tells an attempt that another came while it ran. */
  revision: number;
  /** Since when it has waited to be done. */
  first_asked_at: number;
  asked_at: number;
  due_at: number;
  /** Renewed while an attempt runs, and otherwise 0. */
  leased_until: number;
  attempts: number;
  /** Fit to show to the master. Null unless the latest attempt failed. */
  last_error: string | null;
  given_up_at: number | null;
}

declare module '../database/database' {
  interface Tables {
    tasks: TaskTable;
    /** One row: the latest time that the portal believed, and whether the clock has leapt away from it. */
    clock: { id: 1; trusted_at: number; is_doubted: number };
  }
}

export type TaskRow = Selectable<TaskTable>;

/** A kind of background work. An attempt can be cut off and made again, so `run` must bear a repeat. */
export interface Task {
  /** Stored, so it is never renamed. */
  kind: string;
  /** What the master reads when it fails. */
  label: string;
  /** Throws to be tried again. Long work returns early once `stopping` is aborted. */
  run(services: Services, subjectId: number, stopping: AbortSignal): Promise<void>;
  /** It comes round by itself this often, on one instance, and is never given up. */
  every?: number;
  /** For how long after the latest request it is tried again. Three days by default. */
  retryFor?: number;
  /** On each instance. One by default. */
  atOnce?: number;
  /** A task with which it takes turns, because the two would hinder each other. */
  takesTurnsWith?: Task;
  /** It goes by the date and cannot be taken back, so it waits while the clock is in doubt. */
  isIrreversible?: true;
  isEnabled?(settings: Settings): boolean;
  /** "case #12", for the master. */
  nameSubject?(subjectId: number): string;
  /** Tells whoever waits for it, in the transaction that gives it up. */
  whenGivenUp?: {
    locks(subjectId: number): Lock[];
    tell(services: Services, tx: Db, row: TaskRow): Promise<void>;
  };
}

/** A failure whose message names nobody, and so may be stored and shown. A final one is not tried again. */
export class TaskFailure extends Error {
  override readonly name = 'TaskFailure';

  constructor(
    message: string,
    readonly isFinal = false,
  ) {
    super(message);
  }
}

export function enabledTasks({ features, settings }: Pick<Services, 'features' | 'settings'>): Task[] {
  return features.flatMap(({ tasks = [] }) => tasks).filter((task) => task.isEnabled?.(settings) ?? true);
}
