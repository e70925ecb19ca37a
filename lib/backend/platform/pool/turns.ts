import PQueue from 'p-queue';
import { ApiError } from '@/lib/contract/errors';
import type { Context } from '../context';

/**
 * All heavy work of the process, by kind. The three long kinds cannot fill the pool between them,
 * so an applicant waits for one short piece of work at most.
 */
const kinds = {
  upload: { atOnce: 2 },
  image: { atOnce: 2 },
  // Apart from uploads, because a crafted PDF can use up its whole time.
  pdfLock: { atOnce: 1 },
  pdfPage: { atOnce: 2 },
  pdf: { atOnce: 1, mostWaiting: 20 },
  // Apart from those, so that nobody who signs waits for a bank pack.
  paper: { atOnce: 1, mostWaiting: 20 },
  workbook: { atOnce: 1, mostWaiting: 20 },
  database: { atOnce: 1, mostWaiting: 20 },
} satisfies Record<string, Limits>;

interface Limits {
  atOnce: number;
  mostWaiting?: number;
}

export const POOL_SIZE = 4;

const pool = new PQueue({ concurrency: POOL_SIZE });
const lanes = new Map<string, PQueue>();

/** Who waits for a piece of heavy work. */
export interface Asker {
  /** Aborted once they have gone. Without it, the work is done whatever becomes of them. */
  signal?: AbortSignal;
  isApplicant?: boolean;
}

export const askerOf = ({ request, caller }: Context): Asker => ({ signal: request.signal, isApplicant: !caller });

export const calledOff = () => new ApiError('timeout', 'The request was called off');

export function throwIfGone({ signal }: Asker): void {
  if (signal?.aborted) throw calledOff();
}

function tooBusy(waiting: number): ApiError {
  const message = `The portal is busy: ${waiting} such requests are already waiting. Please try again in a minute.`;
  return new ApiError('rate_limited', message, { retryAfterSeconds: 60 });
}

/** Runs `work` when its turn comes, unless its asker has gone by then. It must not ask for a second turn. */
export async function inTurn<Result>(kind: keyof typeof kinds, asker: Asker, work: () => Promise<Result>) {
  const { atOnce, mostWaiting }: Limits = kinds[kind];
  const lane = lanes.get(kind) ?? new PQueue({ concurrency: atOnce });
  lanes.set(kind, lane);
  throwIfGone(asker);
  if (lane.size === mostWaiting) throw tooBusy(mostWaiting);

  // Only for the wait: on an abort the library would free the place of work that is still running.
  const waiting = new AbortController();
  const leave = () => waiting.abort(calledOff());
  asker.signal?.addEventListener('abort', leave);
  const options = { signal: waiting.signal, priority: asker.isApplicant ? 1 : 0 };
  function begin() {
    asker.signal?.removeEventListener('abort', leave);
    return work();
  }
  try {
    return await lane.add(() => pool.add(begin, options), options);
  } catch (error) {
    throwIfGone(asker);
    throw error;
  }
}
