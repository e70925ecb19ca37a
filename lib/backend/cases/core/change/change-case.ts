import { ApiError } from '@/lib/contract/errors';
import type { Db, Lock } from '../../../platform/database/database';
import { inBatches } from '../../../platform/database/expressions';
import type { Receipt } from '../../../platform/repeats/keys';
import { keepKey } from '../../../platform/repeats/keys';
import { caseNotFound } from '../access';
import type { StoredCase } from '../tables';
import { tallyCases } from '../tallies';
import type { Actor } from './actor';
import { CaseChange } from './case-change';
import { writeChanges } from './write';

declare module '../../../platform/context' {
  interface Feature {
    /** Restores its rules after any write to a case, before that is stored. */
    settleCase?(change: CaseChange): Promise<void>;
  }
}

interface Target {
  id: number;
  /** The version that the actor saw. */
  version?: number;
  /** Beyond the case's own. */
  locks?: Lock[];
}

type Apply<Result> = (change: CaseChange) => Result | Promise<Result>;

export const caseLock = (id: number): Lock => `case:${id}`;

async function applyTo<Result>(
  actor: Actor,
  tx: Db,
  stored: StoredCase,
  seen: number | undefined,
  apply: Apply<Result>,
) {
  const rights = actor.rightsOn(stored);
  if (!rights) throw caseNotFound();
  const change = new CaseChange(actor, tx, stored, rights, seen);
  const result = await apply(change);
  for (const feature of actor.writer.features) await feature.settleCase?.(change);
  return { change, result };
}

/**
 * The one way to change a case. It locks and loads the case, refuses whoever may not see it and one that is erased,
 * lets `apply` say what changes, has each feature restore its rules, and stores all that with the version, the totals,
 * the log, the notifications and the request's Idempotency-Key. What `apply` returns is the answer's `data`.
 */
export function changeCase<Result extends Receipt>(
  actor: Actor,
  target: Target,
  apply: Apply<Result>,
): Promise<{ data: Result }>;
export function changeCase(actor: Actor, target: Target, apply: Apply<void>): Promise<{ data: null }>;
export function changeCase(actor: Actor, { id, version, locks = [] }: Target, apply: Apply<unknown>) {
  return actor.writer.transact([caseLock(id), ...locks], async (tx) => {
    const stored = await tx.selectFrom('cases').selectAll().where('id', '=', id).executeTakeFirstOrThrow(caseNotFound);
    if (stored.erased_at !== null && actor.rightsOn(stored)) {
      throw new ApiError('conflict', 'This customer was erased, so the case can no longer be changed');
    }
    const tallied = await tallyCases(actor.writer.features, tx, [stored]);
    const { change, result } = await applyTo(actor, tx, stored, version, apply);
    await writeChanges(actor, tx, [change], tallied);
    const data = (result ?? null) as Receipt;
    await keepKey(actor.writer, tx, data, id);
    return { data };
  });
}

/** The same for a short batch, in a transaction that holds their locks. Erased cases are passed over, unless wanted. */
export async function changeCases(actor: Actor, tx: Db, ids: number[], apply: Apply<void>, { erasedToo = false } = {}) {
  const cases: StoredCase[] = [];
  for (const batch of inBatches(ids)) {
    const found = await tx.selectFrom('cases').selectAll().where('id', 'in', batch).orderBy('id').execute();
    cases.push(...found.filter(({ erased_at }) => erased_at === null || erasedToo));
  }
  const tallied = await tallyCases(actor.writer.features, tx, cases);
  const changes: CaseChange[] = [];
  for (const stored of cases) changes.push((await applyTo(actor, tx, stored, undefined, apply)).change);
  await writeChanges(actor, tx, changes, tallied);
}

/** Short enough that no other request notices. */
export const CASES_PER_STEP = 10;
