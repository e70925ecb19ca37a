import { fieldsIn, sections } from '@/lib/domain/application/fields';
import { applicationEntries } from '@/lib/domain/application/format';
import type { Language } from '@/lib/domain/language';
import { currentNotice } from '../../firm/business/business';
import type { Db } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';
import { inventApplicant } from './applicants';
import { seededChance } from './chance';

const DRAFTS = [
  { step: 'documents', hoursAgo: 120, nudged: true },
  { step: 'emergency', hoursAgo: 26, nudged: false },
  { step: 'bank', hoursAgo: 2, nudged: false },
] as const;

const LANGUAGE_OF_RACE: Record<string, Language | undefined> = { Malay: 'ms', Chinese: 'zh' };

export async function seedDrafts(tx: Db, now: number): Promise<void> {
  const chance = seededChance(14);
  const { version } = await currentNotice(tx);
  const leads = await tx
    .selectFrom('users')
    .innerJoin('referral_codes', 'referral_codes.made_for_id', 'users.id')
    .select(['users.id as lead_id', 'code as referral'])
    .where('email', 'in', ['master@demo.test', 'manager@demo.test', 'agent@demo.test', 'agent2@demo.test'])
    .orderBy('users.id')
    .execute();
  const drafts = leads.flatMap((lead) =>
    DRAFTS.map(({ step, hoursAgo, nudged }) => {
      const applicant = inventApplicant(chance, new Date(now).getUTCFullYear());
      const typed = applicationEntries(applicant);
      const finished = step === 'documents' ? sections : sections.slice(0, sections.indexOf(step));
      const answered = finished.flatMap((section) => fieldsIn(section));
      const stoppedAt = now - hoursAgo * HOUR;
      return {
        ...lead,
        customer_name: applicant.customer_name,
        customer_id_card_no: applicant.customer_id_card_no,
        customer_phone: applicant.customer_phone,
        entries: JSON.stringify(Object.fromEntries(answered.map((name) => [name, typed[name]]))),
        step,
        language: LANGUAGE_OF_RACE[typed.customer_race] ?? 'en',
        revision: 1,
        privacy_notice_id: version,
        nudged_at: nudged ? stoppedAt + 48 * HOUR : null,
        updated_at: stoppedAt,
        created_at: stoppedAt,
      };
    }),
  );
  await tx.insertInto('drafts').values(drafts).execute();
}
