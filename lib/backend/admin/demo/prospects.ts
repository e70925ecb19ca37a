import type { Source } from '@/lib/domain/applicant/prospects';
import { businessDay } from '@/lib/domain/business-time';
import { addDays } from '@/lib/domain/calendar';
import type { Figures } from '@/lib/domain/desk/estimate';
import { newLinkToken, searchTextOfProspect } from '../../applicant/prospects/save';
import type { Db } from '../../platform/database/database';
import { DAY, HOUR } from '../../platform/durations';
import { inventApplicant } from './applicants';
import { seededChance } from './chance';

// Referrals mostly apply, and advertisements mostly do not.
const APPLYING: Source[] = ['referral', 'referral', 'referral', 'past_client', 'facebook', 'tiktok', 'event'];
const WAVERING: Source[] = ['facebook', 'facebook', 'tiktok', 'tiktok', 'event', 'cold_call', 'referral'];

const CONVERTED = 24;

/** Each demo login has these. */
const CONTACTS = [
  { daysAgo: 1, callbackIn: 0, note: 'A teacher who wants to clear two cards. Call after 3 pm.', hasEstimate: true },
  { daysAgo: 3, callbackIn: 2, note: 'Waiting for the December pay slip.', wasSentLink: true },
  { daysAgo: 6 },
  { daysAgo: 12, lost_reason: 'Took a loan elsewhere' },
  { daysAgo: 20, lost_reason: 'Cannot be reached' },
];

const TEACHER: Figures = {
  ...{ gross_income: 500_000, net_income: 435_000, employer_type: 'government', commitments: 220_000 },
  debts: [
    { name: 'Co-operative loan', instalment: 130_000, balance: null, is_deducted: true, settle: false },
    { name: 'Car', instalment: 50_000, balance: 2_100_000, is_deducted: false, settle: false },
    { name: 'Credit cards', instalment: 40_000, balance: 800_000, is_deducted: false, settle: true },
  ],
  ...{ wanted_amount: 3_000_000, months: 120, rate: 620, rate_type: 'reducing', basis: 'gross', ceiling: 60 },
};

export async function seedProspects(tx: Db, now: number, timeZone: string): Promise<void> {
  const chance = seededChance(1963);
  const saved = (lead_id: number, name: string | null, phone: string | null, at: number) => ({
    ...{ lead_id, name, phone, search_text: searchTextOfProspect({ name, phone }) },
    ...{ saved_on: businessDay(at, timeZone), updated_at: at, created_at: at },
  });

  const cases = await tx
    .selectFrom('cases')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(3 * CONVERTED)
    .execute();
  const converted = cases
    .filter((_, index) => index % 3 === 2)
    .map(({ id, lead_id, customer_name, customer_phone, created_at }) => ({
      ...saved(lead_id, customer_name, customer_phone, created_at - chance.between(2, 96) * HOUR),
      ...{ source: chance.pick(APPLYING), state: 'converted' as const, case_id: id },
    }));

  const logins = ['master', 'manager', 'agent', 'agent2'].map((login) => `${login}@demo.test`);
  const leads = await tx.selectFrom('users').select('id').where('email', 'in', logins).orderBy('id').execute();
  const others = leads.flatMap(({ id }) =>
    CONTACTS.map(({ daysAgo, callbackIn, note, lost_reason, hasEstimate, wasSentLink }) => {
      const { customer_name, customer_phone } = inventApplicant(chance, new Date(now).getUTCFullYear());
      const at = now - daysAgo * DAY;
      return {
        ...saved(id, customer_name, customer_phone, at),
        ...{ note, lost_reason, source: chance.pick(WAVERING), token: newLinkToken() },
        ...(hasEstimate && { age: 41, estimate: JSON.stringify(TEACHER) }),
        state: lost_reason ? ('lost' as const) : ('open' as const),
        callback_on: callbackIn === undefined ? null : addDays(businessDay(now, timeZone), callbackIn),
        link_sent_at: wasSentLink ? at + HOUR : null,
      };
    }),
  );
  for (const rows of [converted, others]) if (rows.length > 0) await tx.insertInto('prospects').values(rows).execute();
}
