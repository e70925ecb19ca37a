import { ApiError } from '@/lib/contract/errors';
import { isOpen } from '@/lib/domain/pipeline';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { heldRows } from './held-rows';

/** Everyone with this case's IC, newest first. A case without an IC stands alone, and an erased one is nobody's. */
export async function findCustomer(db: Db, caseId: number) {
  const found = await db.selectFrom('cases').selectAll().where('id', '=', caseId).executeTakeFirst();
  if (!found) throw new ApiError('not_found', 'Case not found');
  if (found.erased_at !== null) return undefined;
  const ic = found.customer_id_card_no;
  const sameIc = db.selectFrom('cases').selectAll().where('customer_id_card_no', '=', ic).orderBy('position', 'desc');
  const cases = ic === null ? [found] : await sameIc.execute();
  return {
    ic,
    cases,
    caseIds: cases.map(({ id }) => id),
    version: cases.reduce((sum, { version }) => sum + version, 0),
  };
}

export type Customer = NonNullable<Awaited<ReturnType<typeof findCustomer>>>;

export async function requireCustomer(db: Db, caseId: number): Promise<Customer> {
  const customer = await findCustomer(db, caseId);
  if (!customer) throw new ApiError('not_found', 'This customer has been erased');
  return customer;
}

const counting = (count: number, [one, several]: [string, string]) =>
  count > 0 ? [`${count} ${count === 1 ? one : several}`] : [];

export const describeCustomer: Operation<'GET /loans/{id}/customer'> = async (context, { params }) => {
  const { db } = context;
  const customer = await requireCustomer(db, params.id);
  const held: string[] = [];
  for (const { counted, read } of heldRows(context, db, customer)) {
    if (counted) held.push(...counting((await read()).length, counted));
  }
  const cases = customer.cases.map(({ id, customer_name, status }) => ({
    id,
    customer_name,
    status,
    is_open: isOpen(status),
  }));
  return { data: { cases, held, version: customer.version } };
};
