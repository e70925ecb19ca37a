import type { Generated, GeneratedAlways } from 'kysely';
import type { Application } from '@/lib/domain/application/fields';
import type { DocumentType, FileKind } from '@/lib/domain/documents';
import type { Move } from '@/lib/domain/pipeline';
import type { Role } from '@/lib/domain/roles';
import type { StatusGroup } from '@/lib/domain/status-groups';
import type { Status } from '@/lib/domain/statuses';
import type { LoginColumns, SecurityTables } from '../../account/tables';
import type { ApplicantFileColumns, ApplicantTables } from '../../applications/tables';
import type { BackupTables } from '../../backup/tables';
import type { EventKind } from '../../cases/event-kinds';
import type { DeskTables, FollowUpColumns, PaymentColumns } from '../../desk/tables';
import type { BusinessColumns, PrivacyTables } from '../../privacy/tables';
import type { PushTables } from '../../push/tables';

// Every `_at` is milliseconds since 1970, every `_sen` is whole sen, and every `is_` is 0 or 1.

interface Row {
  id: Generated<number>;
  created_at: number;
}

interface UserTable extends Row {
  name: string;
  /** The name as it is searched and sorted. */
  name_key: string;
  email: string;
  password_hash: string;
  role: Role;
  status: 'active' | 'inactive';
  branch_id: number;
}

interface CaseTable extends Row, Application, FollowUpColumns {
  /** The business day of submission, in days since 1970. */
  submitted_day: number;
  /** The day, then the id: the order of every list, in which a range of dates is a range of positions. */
  position: GeneratedAlways<number>;
  status: Status;
  status_group: StatusGroup;
  cancelled_from: Status | null;
  status_since: number;
  lead_id: number;
  branch_id: number;
  assignee_id: number | null;
  /** Follows the assignee from branch to branch. */
  assignee_branch_id: number | null;
  approved_sen: number;
  /** The sum of the case's fee payments. */
  fee_sen: number;
  is_repeating: number;
  version: number;
  referral: string | null;
  consent_at: number | null;
  privacy_notice_id: number | null;
  search_text: string;
  /** From then on it holds nothing of its customer, and takes no change. */
  erased_at: number | null;
}

interface CaseTotalTable {
  scope: string;
  period: string;
  /** 0 where the scope does not tell branches apart. */
  branch_id: number;
  assignee_branch_id: number;
  status_group: StatusGroup;
  case_count: number;
  approved_sen: number;
  fee_sen: number;
}

interface CaseEventTable extends Row {
  case_id: number;
  kind: EventKind;
  /** Null for the applicant. */
  user_id: number | null;
  /** The status once this had happened. */
  status: Status;
  from_status: Status | null;
  from_cancelled_from: Status | null;
  move: Move | 'undo' | null;
  assignee_id: number | null;
  comment: string | null;
  /** `Changes`, as JSON. */
  changes: string | null;
}

interface FileTable extends ApplicantFileColumns {
  id: string;
  name: string;
  kind: FileKind;
  media_type: string;
  size: number;
  sha256: string;
  is_locked: number;
  /** Null for an applicant. */
  uploader_id: number | null;
  visitor_hash: string | null;
  case_id: number | null;
  document_type: DocumentType | null;
  sort_order: number | null;
  created_at: number;
  /** From then on it opens for nobody, and waits to be deleted. */
  removed_at: number | null;
}

interface NotificationTable {
  id: Generated<number>;
  user_id: number;
  event_id: number;
  reason: 'event' | 'repeat_client';
  read_at: number | null;
}

export type MessageKind = 'tracking_link' | 'document_request' | 'push' | 'password_reset';

export interface Tables extends ApplicantTables, BackupTables, DeskTables, PrivacyTables, PushTables, SecurityTables {
  business: Row & BusinessColumns & { name: string; phone: string | null; email: string | null; is_demo: number };
  /** Never edited: the id is the version to which an applicant consented. */
  privacy_notices: Row & { en: string; ms: string; user_id: number | null };
  setup_tokens: { token_hash: string };
  branches: Row & { name: string; name_key: string; is_processing: number };
  users: UserTable;
  /** Cases go to the holder, who is a successor once the code has been handed on. */
  referral_codes: { code_key: string; code: string; made_for_id: number; holder_id: number };
  logins: Row & LoginColumns & { token_hash: string; user_id: number; device_name: string; last_seen_at: number };
  reset_links: { token_hash: string; user_id: number; expires_at: number };
  cases: CaseTable;
  case_totals: CaseTotalTable;
  case_events: CaseEventTable;
  /** A correction is a negative payment. */
  fee_payments: Row & PaymentColumns & { case_id: number; amount_sen: number; paid_on: string; user_id: number | null };
  files: FileTable;
  notifications: NotificationTable;
  idempotency_keys: { key_hash: string; body_hash: string; case_id: number; created_at: number };
  rate_windows: { key: string; used: number; ends_at: number };
  outbox: Row & { kind: MessageKind; subject_id: number; attempts: number; next_attempt_at: number };
  jobs: { name: string; next_run_at: number };
}
