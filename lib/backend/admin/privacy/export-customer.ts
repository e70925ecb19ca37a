import { sql } from 'kysely';
import { businessDay, formatInstant } from '@/lib/domain/business-time';
import { statusLabel } from '@/lib/domain/statuses';
import { slipsOf } from '../../applicant/billing/slips';
import { presentEvent, selectEvents } from '../../cases/core/log';
import type { StoredCase } from '../../cases/core/tables';
import { readDocument } from '../../cases/documents/contents';
import { profilePdf } from '../../cases/documents/profile/download';
import { filesOfCase } from '../../cases/documents/stored-files';
import { readBusiness } from '../../firm/business/business';
import type { Operation, StaffContext } from '../../platform/context';
import { requireCustomer } from './customer';
import { agreementEntries, billingEntries, keptRecordsOf } from './kept-records';
import { guideTo, recordsOf } from './records';
import { documentEntries, type Entry, entriesOfDrafts, inFolder, zipResponse } from './zip';

async function logOf(context: StaffContext, caseId: number): Promise<string> {
  const { db, settings } = context;
  const entries = (await selectEvents(db, caseId).execute()).reverse().map((event) => {
    const when = formatInstant(event.created_at, settings.timeZone);
    const heading = [when, statusLabel(event.status), event.actor_name].filter(Boolean).join(' · ');
    return `${heading}\n${presentEvent(context, event).content}`.trim();
  });
  return `${entries.join('\n\n')}\n`;
}

async function consentOf({ db, settings }: StaffContext, stored: StoredCase): Promise<string> {
  const notice = await db
    .selectFrom('privacy_notices')
    .selectAll()
    .where('id', '=', stored.privacy_notice_id)
    .executeTakeFirst();
  if (!notice || stored.consent_at === null) return 'This portal holds no record of a consent for this case.\n';
  const when = formatInstant(stored.consent_at, settings.timeZone);
  return `Consent was given on ${when} to version ${notice.id} of the privacy notice:\n\n${notice.en}\n\n---\n\n${notice.ms}\n`;
}

async function entriesOf(context: StaffContext, stored: StoredCase): Promise<Entry[]> {
  const slips = await slipsOf(context.db, stored.id);
  return inFolder(`case_${stored.id}`, [
    ['profile.pdf', () => profilePdf(context, stored)],
    ['log.txt', () => logOf(context, stored.id)],
    ['consent.txt', () => consentOf(context, stored)],
    ...documentEntries(context, await filesOfCase(context.db, stored.id)),
    ...inFolder('Billing', billingEntries(context, await keptRecordsOf(context.db, [stored.id]))),
    ...slips.map(
      ({ id, name, file_id }): Entry => [`Payment slips/${id} ${name}`, () => readDocument(context, file_id)],
    ),
  ]);
}

export const exportCustomer: Operation<'GET /loans/{id}/export-customer'> = async (context, { params: { id } }) => {
  const { db, settings } = context;
  const customer = await requireCustomer(db, id);
  const entries: Entry[] = [
    ['README.txt', async () => guideTo(await readBusiness(db), businessDay(context.now(), settings.timeZone))],
    ['records.json', () => recordsOf(context, customer)],
  ];
  for (const stored of customer.cases) entries.push(...(await entriesOf(context, stored)));
  entries.push(...(await entriesOfDrafts(context, sql`customer_id_card_no = ${customer.ic}`)));
  return zipResponse(context, `customer_of_case_${id}.zip`, entries);
};

export const exportRecords: Operation<'GET /loans/{id}/export-records'> = async (context, { params: { id } }) => {
  const records = await keptRecordsOf(context.db, (await requireCustomer(context.db, id)).caseIds);
  const entries = [...agreementEntries(context, records), ...billingEntries(context, records)];
  return zipResponse(context, `records_of_case_${id}.zip`, entries);
};
