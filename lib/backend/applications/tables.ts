import type { Generated } from 'kysely';
import type { Step } from '@/lib/domain/application/steps';
import type { DocumentType } from '@/lib/domain/documents';
import type { Language } from '@/lib/domain/language';

interface DraftTable {
  id: Generated<number>;
  lead_id: number;
  referral: string;
  /** These three are read from `entries`, in their stored form. Null while an entry is not valid. */
  customer_name: string | null;
  customer_id_card_no: string | null;
  customer_phone: string | null;
  /** The form's fields as they were typed, as JSON. */
  entries: string;
  step: Step;
  language: Language;
  /** Counted by the applicant's browser, so that a device that fell behind cannot overwrite a newer save. */
  revision: number;
  privacy_notice_id: number;
  nudged_at: number | null;
  updated_at: number;
  created_at: number;
}

interface DocumentRequestTable {
  id: Generated<number>;
  case_id: number;
  document_type: DocumentType;
  /** What staff wrote to the applicant. */
  note: string | null;
  /** The file that was turned down, which may have been deleted since. */
  file_id: string | null;
  /** When the latest file for it arrived. */
  answered_at: number | null;
  created_at: number;
}

export interface ApplicantFileColumns {
  /** Until the draft is submitted or deleted. */
  draft_id: number | null;
  /** The request in answer to which the applicant sent it. */
  request_id: number | null;
  turned_down_at: number | null;
}

export interface ApplicantTables {
  drafts: DraftTable;
  /** What opens a draft: the hash of a device's cookie, or of a link's token. They go with the draft. */
  draft_keys: { key_hash: string; draft_id: number };
  /** The token is kept as it is, because staff copy the link again. It opens no personal data. */
  tracking_links: { case_id: number; token: string; language: Language };
  document_requests: DocumentRequestTable;
}
