import type { FirstStep } from '@/lib/contract/endpoints/admin/first-steps';
import { readSettings } from '../../firm/business/settings';
import type { Services } from '../../platform/context';

/** So that a large imported book is not read through for each dashboard. */
const LATEST_CASES = 200;

async function findsAny(query: { limit(rows: number): { execute(): Promise<unknown[]> } }): Promise<boolean> {
  return (await query.limit(1).execute()).length > 0;
}

/** What ticks each step. */
export const isDone: Record<FirstStep['step'], (services: Services) => Promise<boolean>> = {
  async business({ db }) {
    const { registration_number, address } = await readSettings(db);
    return Boolean(registration_number && address);
  },
  team: async ({ db }) =>
    (await db.selectFrom('users').select('id').limit(2).execute()).length > 1 ||
    findsAny(db.selectFrom('invitations').select('id')),
  // The list comes with names, but with no terms.
  lenders: ({ db }) =>
    findsAny(
      db
        .selectFrom('lenders')
        .select('id')
        .where((eb) => eb('rate_bp', 'is not', null).or('ceiling_percent', 'is not', null)),
    ),
  agreement: ({ db }) => findsAny(db.selectFrom('agreement_texts').select('id')),
  mail: async ({ mailer }) => mailer.delivers,
  backups: ({ db }) => findsAny(db.selectFrom('backups').select('id').where('state', '=', 'done')),
  async link({ db }) {
    if (await findsAny(db.selectFrom('drafts').select('id'))) return true;
    const latest = db.selectFrom('cases').select('consent_at').orderBy('id', 'desc').limit(LATEST_CASES);
    // An imported case has no consent on record.
    return findsAny(db.selectFrom(latest.as('latest')).select('consent_at').where('consent_at', 'is not', null));
  },
};
