import { ApiError } from '@/lib/contract/errors';
import { senToDecimal } from '@/lib/domain/money';
import { isOpen } from '@/lib/domain/pipeline';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { heldRows } from './held-rows';
import { keptRecordsOf } from './kept-records';

/**
 * Everyone with this case's IC, newest first. A case without an IC stands alone. An erased one is nobody's, unless
 * retention has spared its records.
 */
export async function findCustomer(db: Db, caseId: number) {
  const found = await db.selectFrom('cases').selectAll().where('id', '=', caseId).executeTakeFirst();
  if (!found) throw new ApiError('not_found', 'Case not found');
  const owner =
    found.erased_at === null
      ? found
      : await db.selectFrom('spared_cases').selectAll().where('case_id', '=', caseId).executeTakeFirst();
  if (!owner) return undefined;
  const ic = owner.customer_id_card_no;
  const ids = db
    .selectFrom('cases')
    .select('id')
    .where('customer_id_card_no', '=', ic)
    .unionAll(db.selectFrom('spared_cases').select('case_id as id').where('customer_id_card_no', '=', ic));
  const sameIc = db.selectFrom('cases').selectAll().where('id', 'in', ids).orderBy('position', 'desc');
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
  const records = (await keptRecordsOf(db, customer.caseIds)).all.length || undefined;
  const unpaid = await db
    .selectFrom('receivables')
    .select('balance_sen')
    .where('case_id', 'in', customer.caseIds)
    .execute();
  const owed = unpaid.length > 0 ? senToDecimal(unpaid.reduce((sum, row) => sum + row.balance_sen, 0)) : undefined;
  return { data: { cases, held, records, owed, version: customer.version } };
};
