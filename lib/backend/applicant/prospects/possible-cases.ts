import type { Prospect } from '@/lib/contract/endpoints/applicant/prospects';
import { caseRights } from '@/lib/domain/case-rights';
import { standingOf } from '../../cases/core/access';
import type { StaffContext } from '../../platform/context';
import { casesWithPhone } from './same-phone';
import type { StoredProspect } from './tables';

/** The later cases that may be this prospect's, as far as the caller sees them. */
export async function possibleCases(
  context: StaffContext,
  prospect: StoredProspect,
): Promise<Prospect['possible_cases']> {
  const { db, caller } = context;
  if (prospect.case_id !== null) return [];
  const byPhone = (await casesWithPhone(context, db, prospect.phone))
    .filter(({ isSeen, created_at }) => isSeen && created_at >= prospect.created_at)
    .map(({ id, customer_name }) => ({ id, customer_name, by: 'phone' as const }));
  const doubtful = await db
    .selectFrom('cases')
    .selectAll()
    .where('id', '=', prospect.doubtful_case_id ?? 0)
    .where('erased_at', 'is', null)
    .executeTakeFirst();
  if (!doubtful || !caseRights(caller, standingOf(doubtful)) || byPhone.some(({ id }) => id === doubtful.id))
    return byPhone;
  return [...byPhone, { id: doubtful.id, customer_name: doubtful.customer_name, by: 'link' }];
}
