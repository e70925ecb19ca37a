import type { Selectable } from 'kysely';
import type { Agreement } from '@/lib/contract/endpoints/applicant/signing';
import type { AgreementTexts } from '@/lib/domain/applicant/agreement';
import type { FeeTerms } from '@/lib/domain/fees/terms';
import type { Db, Row } from '../../platform/database/database';
import type { Seal } from '../../platform/pdf/papers/paper';

/** It names no client. What was signed, and from where, stands in the sealed PDF alone. */
interface AgreementTable extends Row, FeeTerms {
  case_id: number;
  text_id: number;
  state: Agreement['state'];
  /** Who sent it. */
  user_id: number;
  opened_at: number | null;
  signed_at: number | null;
  /** The service tax that the signed text named. */
  tax_bp: number | null;
  witness_id: number | null;
  file_id: string | null;
}

declare module '../../platform/database/database' {
  interface Tables {
    agreements: AgreementTable;
    /** Never edited: the id is the version. */
    agreement_texts: Row & AgreementTexts & { user_id: number | null };
    seals: Seal & { name: 'agreements' };
  }
}

export type StoredAgreement = Selectable<AgreementTable>;

/** Newest first. At most one is `sent`, and at most one `signed`. */
export const agreementsOf = (db: Db, caseId: number) =>
  db.selectFrom('agreements').selectAll().where('case_id', '=', caseId).orderBy('id', 'desc').execute();

export const agreementIn = (db: Db, case_id: number, state: 'sent' | 'signed') =>
  db
    .selectFrom('agreements')
    .selectAll()
    .where((eb) => eb.and({ case_id, state }))
    .executeTakeFirst();

export const setState = (tx: Db, { id }: StoredAgreement, state: Agreement['state']) =>
  tx.updateTable('agreements').set({ state }).where('id', '=', id).execute();
