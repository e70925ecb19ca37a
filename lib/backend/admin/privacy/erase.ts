import { ApiError } from '@/lib/contract/errors';
import { defineEvents } from '../../cases/core/events';
import type { Subject } from '../../cases/core/holding';
import { markRepeats } from '../../cases/core/repeat-clients';
import { appendToTrail, type Origin } from '../../firm/trail/append';
import type { Operation, Services } from '../../platform/context';
import type { Db, Lock } from '../../platform/database/database';
import { describeFailure } from '../../platform/failures';
import { findCustomer } from './customer';
import { deleteErasedFiles } from './erased-files';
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

/** Status, people and amounts stay, so the totals need no change. Without a caller it is retention's doing. */
export async function eraseRows(origin: Services & Origin, tx: Db, subject: Subject): Promise<void> {
  const now = origin.now();
  const userId = origin.caller?.id ?? null;
  const erased = await tx
    .updateTable('cases')
    .set((eb) => ({ erased_at: now, version: eb('version', '+', 1) }))
    .where('id', 'in', subject.caseIds)
    .returning(['id as case_id', 'status', 'customer_id_card_no'])
    .execute();
  for (const rows of heldRows(origin, tx, subject)) await rows.erase();
  await markRepeats(
    tx,
    erased.map((row) => row.customer_id_card_no),
  );
  const { kind } = userId === null ? privacyEvents.expiry : privacyEvents.erasure;
  await tx
    .insertInto('case_events')
    .values(erased.map(({ case_id, status }) => ({ case_id, status, kind, user_id: userId, created_at: now })))
    .execute();
  const action = userId === null ? 'case_expired' : 'customer_erased';
  for (const caseId of subject.caseIds) await appendToTrail(origin, tx, { action, caseId });
  await tx.insertInto('unscrubbed_erasures').values({ created_at: now }).execute();
}

export const eraseCustomer: Operation<'POST /loans/{id}/erase-customer'> = async (context, { params: { id } }) => {
  const { db, log } = context;
  const locks = locksOn((await findCustomer(db, id))?.cases ?? []);
  const case_ids = await context.transact(locks, async (tx) => {
    const customer = await findCustomer(tx, id);
    if (!customer) return [];
    if (!locksOn(customer.cases).every((lock) => locks.includes(lock))) {
      throw new ApiError('conflict', "This customer's cases have just changed. Please look at them again.");
    }
    await eraseRows(context, tx, customer);
    return customer.caseIds;
  });
  // The files already open for nobody, and the scrub tries again where this fails.
  await deleteErasedFiles(context).catch((error) =>
    log.warn({ failure: describeFailure(error) }, 'erased files not yet deleted'),
  );
  return { data: { case_ids } };
};
