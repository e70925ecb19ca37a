import { isSamePerson } from '@/lib/domain/applicant/prospects';
import type { Application } from '@/lib/domain/application/fields';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { deadLink } from '../../platform/secrets';
import { selectProspects } from './access';

export const getPrefill: Operation<'GET /prospect-links/{token}'> = async ({ db }, { params }) => {
  const { name, phone } = await selectProspects(db).where('token', '=', params.token).executeTakeFirstOrThrow(deadLink);
  return { data: { customer_name: name, customer_phone: phone } };
};

interface Arrival {
  /** Of the link that is open now. */
  token: string | undefined;
  /** The prospect on whose link the draft began. */
  earlierId: number | null | undefined;
}

/** On a shared phone the two may differ, and then the name and the phone in the form decide. */
export async function prospectBehind(db: Db, { token, earlierId }: Arrival, form: Partial<Application>) {
  if (!token && !earlierId) return undefined;
  const found = await selectProspects(db)
    .where('token', 'is not', null)
    .where((eb) => eb('token', '=', token ?? '').or('prospects.id', '=', earlierId ?? 0))
    .execute();
  return found.find((prospect) => isSamePerson(prospect, form)) ?? found.find(({ id }) => id === earlierId) ?? found[0];
}

type Started = Pick<Application, 'customer_name' | 'customer_phone'> & { prospect_id: number | null };

export const isDraftOf = (prospect: { id: number; name: string; phone: string }, draft: Started) =>
  draft.prospect_id === prospect.id && isSamePerson(prospect, draft);
