import { fieldsIn, sections } from '@/lib/domain/application/fields';
import { applicationEntries } from '@/lib/domain/application/format';
import type { DocumentType } from '@/lib/domain/documents';
import type { Language } from '@/lib/domain/language';
import { packChanges } from '../cases/changes';
import { inventApplicant } from '../demo/applicants';
import { seededChance } from '../demo/chance';
import type { Db } from '../platform/database/database';
import { HOUR } from '../platform/durations';
import { currentNotice } from '../service/business';
import { saveLink } from '../tracking/links';

const DRAFTS = [
  { step: 'documents', hoursAgo: 120, nudged: true },
  { step: 'emergency', hoursAgo: 26, nudged: false },
  { step: 'bank', hoursAgo: 2, nudged: false },
] as const;

const REQUESTS: { type: DocumentType; note: string; language: Language }[] = [
  { type: 'epf', note: 'The latest statement from i-Akaun.', language: 'en' },
  { type: 'pay_slip', note: 'Slip gaji bulan lepas, semua halaman.', language: 'ms' },
  { type: 'bank_statement', note: '发薪户口最近 6 个月的结单。', language: 'zh' },
];

const LANGUAGE_OF_RACE: Record<string, Language | undefined> = { Malay: 'ms', Chinese: 'zh' };
const CASES_WITH_REQUESTS = 30;

async function seedDrafts(tx: Db, now: number): Promise<void> {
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

/** The newest cases that wait for documents say which, as their lead would have asked. */
async function seedRequests(tx: Db): Promise<void> {
  const waiting = await tx
    .selectFrom('cases')
    .select(['id', 'status', 'lead_id'])
    .select((eb) =>
      eb
        .selectFrom('case_events')
        .select(({ fn }) => fn.max('case_events.created_at').as('at'))
        .whereRef('case_id', '=', 'cases.id')
        .as('last_event_at'),
    )
    .where('status', 'in', ['pending_for_documents', 'pending_for_additional_documents'])
    .orderBy('position', 'desc')
    .limit(CASES_WITH_REQUESTS)
    .execute();
  for (const [index, { id: case_id, status, lead_id, last_event_at }] of waiting.entries()) {
    const request = REQUESTS[index % REQUESTS.length];
    if (!request) continue;
    const { type, note, language } = request;
    const asked = { case_id, created_at: Number(last_event_at) };
    const changes = packChanges({ details: { types: type } });
    await saveLink(tx, case_id, { language });
    await tx
      .insertInto('document_requests')
      .values({ ...asked, document_type: type, note })
      .execute();
    await tx
      .insertInto('case_events')
      .values({ ...asked, kind: 'request', status, user_id: lead_id, comment: note, changes })
      .execute();
  }
}

export async function seedApplicants(tx: Db, now: number): Promise<void> {
  await seedDrafts(tx, now);
  await seedRequests(tx);
}
