import type { NotNull } from 'kysely';
import { documentFileName, documentPdf } from '../../applicant/billing/paper';
import { agreementFileName } from '../../applicant/signing/sign';
import { readDocument } from '../../cases/documents/contents';
import type { StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import type { Entry } from './zip';

/** What the law may make a firm keep of these cases: invoices, receipts, credit notes and signed agreements. */
export async function keptRecordsOf(db: Db, caseIds: number[]) {
  const documents = await db
    .selectFrom('billing_documents')
    .selectAll()
    .where('case_id', 'in', caseIds)
    .orderBy('id')
    .execute();
  const agreements = await db
    .selectFrom('agreements')
    .select(['id', 'case_id', 'file_id', 'signed_at as created_at'])
    .where('case_id', 'in', caseIds)
    .where('file_id', 'is not', null)
    .$narrowType<{ file_id: NotNull; created_at: NotNull }>()
    .execute();
  return { documents, agreements, all: [...documents, ...agreements] };
}

type KeptRecords = Awaited<ReturnType<typeof keptRecordsOf>>;

export const billingEntries = (context: StaffContext, { documents }: KeptRecords) =>
  documents.map((document): Entry => [documentFileName(document), () => documentPdf(context, document)]);

export const agreementEntries = (context: StaffContext, { agreements }: KeptRecords) =>
  agreements.map(
    ({ id, case_id, file_id }): Entry => [agreementFileName(case_id, id), () => readDocument(context, file_id)],
  );
