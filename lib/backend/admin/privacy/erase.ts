import { ApiError } from '@/lib/contract/errors';
import { asSystem } from '../../cases/core/change/actor';
import { changeCases } from '../../cases/core/change/change-case';
import { defineEvents } from '../../cases/core/events';
import type { Subject } from '../../cases/core/holding';
import { appendToTrail } from '../../firm/trail/append';
import type { Operation } from '../../platform/context';
import type { Db, Lock } from '../../platform/database/database';
import type { Writer } from '../../platform/repeats/keys';
import { commit } from '../../platform/repeats/keys';
import { findCustomer } from './customer';
import { tryDeletingErasedFiles } from './erased-files';
import { heldRows } from './held-rows';

export const privacyEvents = defineEvents({
  erasure: { logged: () => "Erased the customer's personal data." },
  expiry: { logged: () => "The customer's personal data was erased at the end of the retention period." },
});

export function locksOn(cases: { id: number; customer_id_card_no: string | null }[]): Lock[] {
  return [
    ...new Set(cases.flatMap(({ id, customer_id_card_no }): Lock[] => [`case:${id}`, `ic:${customer_id_card_no}`])),
  ];
}

/** Status, people and amounts stay, so the overview and the reports do not change. Without a caller it is retention's doing. */
export async function eraseRows(origin: Writer, tx: Db, subject: Subject, { sparing = false } = {}): Promise<void> {
  const now = origin.now();
  const userId = origin.caller?.id ?? null;
  await changeCases(asSystem(origin, userId), tx, subject.caseIds, (change) => {
    // Clearing the IC here lets a later case with it stop being a repeat. The holdings name all else that goes.
    change.set({ erased_at: now, customer_id_card_no: null });
    change.parts.add('erased_at');
    change.log(userId === null ? privacyEvents.expiry : privacyEvents.erasure);
  });
  for (const rows of heldRows(origin, tx, subject)) await rows.erase({ sparing });

  const action = userId === null ? 'case_expired' : 'customer_erased';
  for (const caseId of subject.caseIds) await appendToTrail(origin, tx, { action, caseId });
  await tx.insertInto('unscrubbed_erasures').values({ created_at: now }).execute();
}

export const eraseCustomer: Operation<'POST /loans/{id}/erase-customer'> = async (
  context,
  { params: { id }, query },
) => {
  const { db } = context;
  const locks = locksOn((await findCustomer(db, id))?.cases ?? []);
  const erased = await commit(context, locks, async (tx) => {
    const customer = await findCustomer(tx, id);
    if (!customer) return { case_ids: [] };
    const isAsSeen = (query.version ?? customer.version) === customer.version;
    if (!isAsSeen || !locksOn(customer.cases).every((lock) => locks.includes(lock))) {
      throw new ApiError('conflict', "This customer's cases have changed meanwhile. Please look at them again.");
    }
    await eraseRows(context, tx, customer);
    return { case_ids: customer.caseIds };
  });
  await tryDeletingErasedFiles(context);
  return erased;
};
