import { ApiError, invalidFields } from '@/lib/contract/errors';
import { deskLimits } from '@/lib/domain/desk/forms';
import { type Contact, hasRules, type LenderDetails } from '@/lib/domain/desk/lender-form';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { differing, raised } from '../../platform/versions';
import { isNameInUse } from './names';
import { openLender } from './save';
import { detailsOf, lenderColumns } from './tables';

/** It goes whole, so any change that the caller has not seen counts. */
async function openAsSeen(tx: Db, id: number, seen: number | undefined) {
  const stored = await openLender(tx, id);
  if ((seen ?? stored.version) === stored.version) return stored;
  throw new ApiError('conflict', `${stored.name} has been changed meanwhile. Please look at it again.`);
}

/** Rules are never mixed: those of the lender that stays hold, unless only the other has any. */
function merged(staying: LenderDetails, going: LenderDetails): LenderDetails {
  const all = [...staying.contacts, ...going.contacts];
  const contacts = [...new Map<string, Contact>(all.map((contact) => [JSON.stringify(contact), contact])).values()];
  if (contacts.length > deskLimits.contacts) {
    throw invalidFields({ into_id: `Together they have more than ${deskLimits.contacts} bankers. Remove some first` });
  }
  const rules = hasRules(going) && !hasRules(staying) ? going : staying;
  return { ...rules, name: staying.name, note: staying.note ?? going.note, contacts };
}

export const mergeLender: Operation<'POST /lenders/{id}/merge'> = (context, { params: { id }, body }) =>
  commit(context, ['lenders'], async (tx) => {
    const going = await openAsSeen(tx, id, body.version);
    const staying = await tx.selectFrom('lenders').selectAll().where('id', '=', body.into_id).executeTakeFirst();
    if (!staying || staying.id === id) throw invalidFields({ into_id: 'Please choose another lender of the list' });
    const columns = lenderColumns(merged(detailsOf(staying), detailsOf(going)));
    await tx
      .updateTable('lenders')
      .set({ ...columns, ...raised(staying, differing(staying, columns)) })
      .where('id', '=', staying.id)
      .execute();
    await tx.updateTable('lender_names').set({ lender_id: staying.id }).where('lender_id', '=', id).execute();
    await tx.deleteFrom('lenders').where('id', '=', id).execute();
  });

export const deleteLender: Operation<'DELETE /lenders/{id}'> = (context, { params: { id }, query }) =>
  commit(context, ['lenders'], async (tx) => {
    const { name } = await openAsSeen(tx, id, query.version);
    const used = tx.selectFrom('lender_names').select('name').where('lender_id', '=', id).where(isNameInUse);
    if (await used.executeTakeFirst()) {
      throw new ApiError('conflict', `Cases have gone to ${name}, so it can be retired but not deleted.`);
    }
    await tx.deleteFrom('lender_names').where('lender_id', '=', id).execute();
    await tx.deleteFrom('lenders').where('id', '=', id).execute();
  });
