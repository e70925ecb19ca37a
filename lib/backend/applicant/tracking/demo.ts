import type { DocumentType } from '@/lib/domain/documents';
import type { Language } from '@/lib/domain/language';
import { packChanges } from '../../cases/core/changes';
import type { Db } from '../../platform/database/database';
import { trackingEvents } from './events';
import { saveLink } from './links';

const REQUESTS: { type: DocumentType; note: string; language: Language }[] = [
  { type: 'epf', note: 'The latest statement from i-Akaun.', language: 'en' },
  { type: 'pay_slip', note: 'Slip gaji bulan lepas, semua halaman.', language: 'ms' },
  { type: 'bank_statement', note: '发薪户口最近 6 个月的结单。', language: 'zh' },
];

const CASES_WITH_REQUESTS = 30;

/** The newest cases that wait for documents say which, as their lead would have asked. */
export async function seedRequests(tx: Db): Promise<void> {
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
      .values({ ...asked, kind: trackingEvents.request.kind, status, user_id: lead_id, comment: note, changes })
      .execute();
  }
}
