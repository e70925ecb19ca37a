import { ApiError, invalidFields } from '@/lib/contract/errors';
import { choiceLabels } from '@/lib/domain/application/labels';
import { type LenderEntries, lenderKey, readLender } from '@/lib/domain/desk/lender-form';
import { formatSen } from '@/lib/domain/money';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { differing, nextVersion } from '../../platform/versions';
import { presentDetails } from './list';
import { addName, findLender, isNameInUse } from './names';
import { lenderColumns, type StoredLender } from './tables';

export function openLender(tx: Db, id: number): Promise<StoredLender> {
  return tx
    .selectFrom('lenders')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new ApiError('not_found', 'This lender has been merged or deleted'));
}

function columnsFrom(entries: LenderEntries) {
  const { details, complaints } = readLender(entries);
  if (!details) throw invalidFields(complaints);
  return lenderColumns(details);
}

/** Another lender's earlier name is free again once no submission holds it. */
async function freeName(tx: Db, name: string, forId?: number): Promise<void> {
  const holder = await findLender(tx, name);
  if (!holder || holder.id === forId) return;
  const key = lenderKey(name);
  if (lenderKey(holder.name) === key) {
    throw invalidFields({ name: `${holder.name} is already on the list${forId ? '. Merge this lender into it' : ''}` });
  }
  const used = tx.selectFrom('lender_names').select('name').where('name_key', '=', key).where(isNameInUse);
  if (await used.executeTakeFirst()) throw invalidFields({ name: `This is another name of ${holder.name}` });
  await tx.deleteFrom('lender_names').where('name_key', '=', key).execute();
}

function newsOf(stored: StoredLender) {
  const { name, rate, rate_type, ceiling, basis, max_months, max_age, note, ...lists } = presentDetails(stored);
  const now = (what: string, value: unknown, unit = '') =>
    `${what} is now ${value === null ? 'empty' : `${value}${unit}`}`;
  const amount = (what: string, sen: number | null) => now(what, sen === null ? null : formatSen(sen));
  return {
    name: now('The name', name),
    rate_bp: now('The rate', rate, '%'),
    rate_type: now('The rate type', rate_type),
    ceiling_percent: now('The ceiling', ceiling, '%'),
    basis: now("The ceiling's basis", basis, ' pay'),
    max_months: now('The longest term', max_months, ' months'),
    min_amount_sen: amount('The smallest amount', stored.min_amount_sen),
    max_amount_sen: amount('The largest amount', stored.max_amount_sen),
    min_income_sen: amount('The lowest income', stored.min_income_sen),
    max_age: now('The age limit', max_age),
    employer_types: `It now serves: ${lists.employer_types.map((type) => choiceLabels[type]).join(', ') || 'all employers'}`,
    contacts: `Its bankers are now: ${lists.contacts.map((contact) => contact.name).join(', ') || 'none'}`,
    note: now('The note', note?.replace(/\n+/g, ' ') ?? null),
    is_retired: stored.is_retired ? 'It has been retired' : 'It is in use again',
  };
}

export const addLender: Operation<'POST /lenders'> = (context, { body }) => {
  const columns = { ...columnsFrom(body), is_retired: Number(body.is_retired ?? false), created_at: context.now() };
  return commit(context, ['lenders'], async (tx) => {
    await freeName(tx, columns.name);
    const { id } = await tx.insertInto('lenders').values(columns).returning('id').executeTakeFirstOrThrow();
    await addName(tx, id, columns.name);
    return { id };
  });
};

export const editLender: Operation<'PATCH /lenders/{id}'> = (context, { params: { id }, body }) =>
  commit(context, ['lenders'], async (tx) => {
    const stored = await openLender(tx, id);
    const { name_key, ...details } = columnsFrom({ ...presentDetails(stored), ...body });
    const columns = { ...details, is_retired: Number(body.is_retired ?? stored.is_retired) };
    const next = nextVersion(stored, body.version, differing(stored, columns), newsOf(stored));
    await freeName(tx, columns.name, id);
    await tx
      .updateTable('lenders')
      .set({ ...columns, ...next, name_key })
      .where('id', '=', id)
      .execute();
    await addName(tx, id, columns.name);
  });
