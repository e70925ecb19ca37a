import { invalidFields } from '@/lib/contract/errors';
import { caseRights } from '@/lib/domain/case-rights';
import { standingColumns, standingOf } from '../../cases/core/access';
import { packed } from '../../cases/core/search-keys';
import { searchCases } from '../../cases/lists/search-index';
import type { StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { liveDrafts } from '../drafts/find';
import { isSeenBy, selectProspects } from './access';

const MOST_CASES = 50;

/** Newest first. */
export async function casesWithPhone(context: StaffContext, db: Db, phone: string) {
  const { cases, position } = await searchCases({ ...context, db }, [packed(phone.replace(/\D/g, ''))]);
  const found = await cases
    .select(['cases.id', 'cases.customer_name', 'cases.created_at', ...standingColumns])
    .where('cases.customer_phone', '=', phone)
    .orderBy(position, 'desc')
    .limit(MOST_CASES)
    .execute();
  return found.map((row) => ({ ...row, isSeen: caseRights(context.caller, standingOf(row)) !== null }));
}

/** Names only what the caller could open anyway. */
async function describeHolder(context: StaffContext, tx: Db, phone: string): Promise<string | undefined> {
  const { caller } = context;
  const prospects = selectProspects(tx).where('prospects.phone', '=', phone).where('case_id', 'is', null);
  const seen = await prospects.where(isSeenBy(caller)).orderBy('prospects.id', 'desc').executeTakeFirst();
  if (seen) {
    const whose = seen.lead_id === caller.id ? 'yours' : seen.lead_name;
    return `${seen.name}, a ${seen.state === 'lost' ? 'lost ' : ''}prospect of ${whose}, already has this number.`;
  }
  const cases = await casesWithPhone(context, tx, phone);
  const seenCase = cases.find(({ isSeen }) => isSeen);
  if (seenCase) return `${seenCase.customer_name} of case #${seenCase.id} already has this number.`;
  const drafts = await liveDrafts(tx, context.now()).select('lead_id').where('customer_phone', '=', phone).execute();
  if (drafts.some(({ lead_id }) => lead_id === caller.id)) return 'Someone with this number has started your form.';
  const isKnown = cases.length + drafts.length > 0 || (await prospects.executeTakeFirst());
  return isKnown ? 'A colleague already has this number. Please check with your manager.' : undefined;
}

export async function refuseKnownPhone(context: StaffContext, tx: Db, phone: string): Promise<void> {
  const holder = await describeHolder(context, tx, phone);
  if (holder) throw invalidFields({ phone: holder }, 'duplicate_phone');
}
