import { newLinkToken, searchTextOfProspect } from '../../applicant/prospects/save';
import { type Services, today } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { instantsOfDays } from './noon';
import type { NewProspect } from './read-prospect';

/** Gives their ids. */
export async function addImportedProspects(services: Services, tx: Db, prospects: NewProspect[]): Promise<number[]> {
  if (prospects.length === 0) return [];
  const day = today(services);
  const instantOf = instantsOfDays(services);
  const rows = prospects.map(({ name, phone, lead_id, date, callback_on, lost_reason, note }) => ({
    ...{ name, phone, lead_id, callback_on, lost_reason },
    note: note || null,
    state: lost_reason ? ('lost' as const) : ('open' as const),
    search_text: searchTextOfProspect({ name, phone }),
    token: newLinkToken(),
    saved_on: date ?? day,
    created_at: instantOf(date),
    // The year after which an untouched prospect is erased begins now.
    updated_at: services.now(),
  }));
  return (await tx.insertInto('prospects').values(rows).returning('id').execute()).map(({ id }) => id);
}
