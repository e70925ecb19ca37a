import type { Generated, GeneratedAlways, Selectable } from 'kysely';
import type { PaymentMethod } from '@/lib/domain/fees/billing';
import type { Move } from '@/lib/domain/pipeline';
import type { StatusGroup } from '@/lib/domain/status-groups';
import type { Status } from '@/lib/domain/statuses';
import type { Row } from '../../platform/database/database';
import type { Versioned } from '../../platform/versions';
import type { ApplicationColumns } from './application';

interface CaseTable extends Row, ApplicationColumns, Versioned {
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
  referral: string | null;
  consent_at: number | null;
  privacy_notice_id: number | null;
  search_text: string;
  follow_up_on: string | null;
  follow_up_note: string | null;
  follow_up_user_id: number | null;
  /** The follow-up's day, until its reminder has gone out. */
  reminder_on: string | null;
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
  /** A core kind, or one of a feature's `events`. */
  kind: string;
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
  /** JSON of the submissions as they were, for an undo. Apart from `changes`, because it holds what staff wrote. */
  restores: string | null;
}

interface NotificationTable {
  id: Generated<number>;
  user_id: number;
  event_id: number;
  /** A `replaced` one has given way to later news of its case. It stays, because a screen may still show it. */
  reason: 'event' | 'repeat_client' | 'replaced';
  /** How many it has taken the place of. */
  earlier: Generated<number>;
  read_at: number | null;
}

/** Whom a case is with. */
export type People = Pick<CaseTable, 'lead_id' | 'branch_id' | 'assignee_id' | 'assignee_branch_id'>;

export const peopleOf = ({ lead_id, branch_id, assignee_id, assignee_branch_id }: People): People => ({
  lead_id,
  branch_id,
  assignee_id,
  assignee_branch_id,
});

/** Only ever added to. Its people are those of the day on which it was recorded. */
interface PaymentTable extends Row, People {
  case_id: number;
  /** A correction is a negative payment. */
  amount_sen: number;
  paid_on: string;
  user_id: number | null;
  reference: string | null;
  method: PaymentMethod | null;
  /** The mistaken payment that this one cancels out. */
  reverses_id: number | null;
}

declare module '../../platform/database/database' {
  interface Tables {
    cases: CaseTable;
    case_totals: CaseTotalTable;
    case_events: CaseEventTable;
    fee_payments: PaymentTable;
    notifications: NotificationTable;
  }

  interface Locks {
    case: `case:${number}`;
    customer: `ic:${string}`;
  }
}

export type StoredCase = Selectable<CaseTable>;

export type Payment = Selectable<PaymentTable>;
