import type { Stroke } from '@/lib/domain/applicant/signature';
import type { FeeTerms } from '@/lib/domain/fees/terms';
import { type Status, statuses } from '@/lib/domain/statuses';
import { readingOf } from '../../../applicant/signing/reading';
import { storeSealed } from '../../../applicant/signing/sign';
import { saveLink } from '../../../applicant/tracking/links';
import type { StoredCase } from '../../../cases/core/tables';
import { addDocument } from '../../../cases/documents/contents';
import { newFileId } from '../../../cases/documents/stored-files';
import type { Services } from '../../../platform/context';
import { MINUTE } from '../../../platform/durations';
import { drawSlip } from '../samples';

const TERMS: FeeTerms = { fixed_sen: null, rate_bp: 500, payer: 'client' };
const WAITING = 10;

const LOOPS: Stroke = Array.from({ length: 120 }, (_, step) => [
  Math.round(90 + 3.4 * step + 38 * Math.cos(step / 3)),
  Math.round(160 + (90 - step / 2) * Math.sin(step / 3)),
]);

const newestAt = ({ db }: Services, status: Status, count: number) =>
  db
    .selectFrom('cases')
    .selectAll()
    .where('status_group', '=', statuses[status].group)
    .where('status', '=', status)
    .orderBy('position', 'desc')
    .limit(count)
    .execute();

async function sendAgreement({ db }: Services, stored: StoredCase, user_id: number, created_at: number) {
  const text = await db.selectFrom('agreement_texts').select('id').executeTakeFirstOrThrow();
  await saveLink(db, stored.id);
  return db
    .insertInto('agreements')
    .values({ ...TERMS, case_id: stored.id, text_id: text.id, state: 'sent', user_id, created_at })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Just one, because sealing takes a second. The others were signed on paper. */
async function seedSigned(services: Services, stored: StoredCase, senderId: number): Promise<void> {
  const { db } = services;
  const signedAt = stored.status_since;
  const agreement = await sendAgreement(services, stored, senderId, signedAt - 20 * MINUTE);
  const reading = await readingOf(db, stored, agreement, 'ms');
  const device = { witnessId: null, address: '203.0.113.7', userAgent: null };
  const file_id = await storeSealed(services, { stored, agreement, reading, mark: [LOOPS], signedAt, ...device });
  await db
    .updateTable('files')
    .set({ case_id: stored.id, document_type: 'agreement', sort_order: 99 })
    .where('id', '=', file_id)
    .execute();
  await db
    .updateTable('agreements')
    .set({ state: 'signed', signed_at: signedAt, tax_bp: 0, file_id })
    .where('id', '=', agreement.id)
    .execute();
  await db
    .insertInto('agreed_fees')
    .values({ case_id: stored.id, agreed_sen: 0, written_off_sen: 0, rate_bp: TERMS.rate_bp })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function seedSlip(services: Services): Promise<void> {
  const { db, settings, now } = services;
  const owing = await db
    .selectFrom('receivables')
    .innerJoin('agreed_fees', 'agreed_fees.case_id', 'receivables.case_id')
    .select(['receivables.case_id', 'balance_sen'])
    .where('payer', '=', 'client')
    .where('due_on', 'is not', null)
    .orderBy('due_on', 'desc')
    .executeTakeFirst();
  if (!owing) return;
  const { content, row } = await drawSlip(settings.fontsDir, owing.balance_sen);
  const sent = { case_id: owing.case_id, created_at: now() - 30 * MINUTE };
  const id = newFileId();
  await addDocument(services, { ...row, ...sent, id }, content);
  await db
    .insertInto('payment_slips')
    .values({ ...sent, file_id: id, state: 'waiting' })
    .execute();
}

/** Agreements that wait, one that is signed, and a payment slip to check. */
export async function seedPapers(services: Services, masterId: number): Promise<void> {
  for (const stored of await newestAt(services, 'agreement_signed', 1))
    await seedSigned(services, stored, stored.assignee_id ?? masterId);
  for (const stored of await newestAt(services, 'pending_agreement_signed', WAITING)) {
    await sendAgreement(services, stored, stored.assignee_id ?? masterId, stored.status_since);
  }
  await seedSlip(services);
}
