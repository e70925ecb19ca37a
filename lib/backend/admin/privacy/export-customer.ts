import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { NotNull } from 'kysely';
import { documentLabels } from '@/lib/domain/application/labels';
import { businessDay, formatInstant } from '@/lib/domain/business-time';
import { distinctFileNames, safeFileName } from '@/lib/domain/file-names';
import { statusLabel } from '@/lib/domain/statuses';
import { presentEvent, selectEvents } from '../../cases/core/log';
import type { StoredCase } from '../../cases/core/tables';
import { profilePdf } from '../../cases/documents/profile/download';
import { type CaseFile, filesOfCase } from '../../cases/documents/stored-files';
import { readBusiness } from '../../firm/business/business';
import type { Operation, StaffContext } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { streamed } from '../../platform/streams';
import { requireCustomer } from './customer';
import { guideTo, recordsOf } from './records';

/** A path in the zip, and its content. That is made only when its turn comes, so that little is in memory at once. */
type Entry = [string, () => Promise<string | Buffer>];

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

function documentEntries(context: StaffContext, files: Pick<CaseFile, 'id' | 'name' | 'document_type'>[]): Entry[] {
  const paths = distinctFileNames(
    files.map((file) => `${safeFileName(documentLabels[file.document_type])}/${file.name}`),
  );
  return files.map((file, index) => [paths[index] ?? file.name, () => context.files.read(file.id)]);
}

const inFolder = (folder: string, entries: Entry[]) =>
  entries.map(([path, content]): Entry => [`${folder}/${path}`, content]);

async function entriesOf(context: StaffContext, stored: StoredCase): Promise<Entry[]> {
  return inFolder(`case_${stored.id}`, [
    ['profile.pdf', () => profilePdf(context, stored)],
    ['log.txt', () => logOf(context, stored.id)],
    ['consent.txt', () => consentOf(context, stored)],
    ...documentEntries(context, await filesOfCase(context.db, stored.id)),
  ]);
}

async function entriesOfDrafts(context: StaffContext, ic: string | null): Promise<Entry[]> {
  const files = await context.db
    .selectFrom('drafts')
    .innerJoin('files', 'files.draft_id', 'drafts.id')
    .select(['files.id', 'name', 'document_type'])
    .where('customer_id_card_no', '=', ic)
    .where('case_id', 'is', null)
    .where('removed_at', 'is', null)
    .$narrowType<{ document_type: NotNull }>()
    .execute();
  return inFolder('unfinished', documentEntries(context, files));
}

export const exportCustomer: Operation<'GET /loans/{id}/export-customer'> = async (context, { params: { id } }) => {
  const { db, settings } = context;
  const customer = await requireCustomer(db, id);
  const entries: Entry[] = [
    ['README.txt', async () => guideTo(await readBusiness(db), businessDay(context.now(), settings.timeZone))],
    ['records.json', () => recordsOf(context, customer)],
  ];
  for (const stored of customer.cases) entries.push(...(await entriesOf(context, stored)));
  entries.push(...(await entriesOfDrafts(context, customer.ic)));

  async function* whenRead(content: Entry[1]) {
    yield Buffer.from(await content());
  }
  const { default: JsZip } = await import('jszip');
  const zip = new JsZip();
  for (const [path, content] of entries) zip.file(path, Readable.from(whenRead(content)));
  const body = streamed(context, (output) => pipeline(zip.generateNodeStream(), output));
  return fileResponse(body, { name: `customer_of_case_${id}.zip`, mediaType: 'application/zip' });
};
