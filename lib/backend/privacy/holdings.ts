import type { ExpressionBuilder } from 'kysely';
import { sql } from 'kysely';
import { perField } from '@/lib/domain/application/fields';
import { ERASED_NAME } from '@/lib/domain/privacy';
import type { Tables } from '../platform/database/tables';
import { type Holding, KEPT, type Subject, type TableName } from './holding';

const ofCases = (_: unknown, { caseIds }: Subject) => sql<boolean>`case_id in (${sql.join(caseIds)})`;

const eventsOf = (eb: ExpressionBuilder<Tables, never>, { caseIds }: Subject) =>
  eb.selectFrom('case_events').select('case_events.id').where('case_id', 'in', caseIds);

const draftsOf = (eb: ExpressionBuilder<Tables, never>, { ic }: Subject) =>
  eb.selectFrom('drafts').select('drafts.id').where('drafts.customer_id_card_no', '=', ic);

const NOTHING = null;

/**
 * What each table holds of a customer. The zip, the confirmation and the erasure all go by it,
 * and the erasure works from top to bottom.
 */
export const holdings: { [Name in TableName]?: Holding<Name> | typeof NOTHING } = {
  notifications: {
    rowsOf: (eb, subject) => eb('event_id', 'in', eventsOf(eb, subject)),
    erasure: 'delete',
    counted: ['notification', 'notifications'],
    internal: true,
  },
  outbox: {
    rowsOf: (eb, { caseIds }) =>
      eb('kind', 'in', ['tracking_link', 'document_request']).and('subject_id', 'in', caseIds),
    erasure: 'delete',
    internal: true,
  },
  idempotency_keys: { rowsOf: ofCases, erasure: 'delete', internal: true },
  tracking_links: { rowsOf: ofCases, erasure: 'delete', counted: ['tracking link', 'tracking links'], internal: true },
  document_requests: { rowsOf: ofCases, erasure: 'delete', counted: ['document request', 'document requests'] },
  files: {
    rowsOf: (eb, subject) =>
      eb.or([ofCases(eb, subject), eb('case_id', 'is', null).and('draft_id', 'in', draftsOf(eb, subject))]),
    // Marked as removed. The row goes with the bytes, so that a crash leaves none of which nobody knows.
    erasure: {
      id: KEPT,
      media_type: KEPT,
      name: '',
      sha256: '',
      visitor_hash: null,
      case_id: null,
      draft_id: null,
      removed_at: 0,
    },
    counted: ['document', 'documents'],
  },
  draft_keys: {
    rowsOf: (eb, subject) => eb('draft_id', 'in', draftsOf(eb, subject)),
    erasure: 'delete',
    internal: true,
  },
  drafts: {
    rowsOf: (eb, subject) => eb('id', 'in', draftsOf(eb, subject)),
    erasure: 'delete',
    counted: ['unfinished application', 'unfinished applications'],
  },
  // `changes` holds names of fields, amounts and keys.
  case_events: { rowsOf: ofCases, erasure: { comment: null, changes: KEPT } },
  fee_payments: { rowsOf: ofCases, erasure: { reference: null, paid_on: KEPT } },
  agreed_fees: { rowsOf: ofCases, erasure: {} },
  affordability: { rowsOf: ofCases, erasure: 'delete', counted: ['affordability check', 'affordability checks'] },
  bank_submissions: {
    rowsOf: ofCases,
    erasure: { reference: null, reason: null, bank: KEPT, submitted_on: KEPT, decided_on: KEPT },
  },
  cases: {
    rowsOf: (eb, { caseIds }) => eb('id', 'in', caseIds),
    erasure: {
      ...perField(() => null),
      customer_name: ERASED_NAME,
      search_text: '',
      is_repeating: 0,
      follow_up_on: null,
      follow_up_note: null,
      follow_up_user_id: null,
      reminder_on: null,
      referral: KEPT,
    },
  },

  // It points to cases by id, and has to outlast them.
  access_trail: NOTHING,
  second_factors: NOTHING,
  recovery_codes: NOTHING,
  second_factor_roles: NOTHING,
  push_keys: NOTHING,
  push_subscriptions: NOTHING,
  backups: NOTHING,
  business: NOTHING,
  privacy_notices: NOTHING,
  setup_tokens: NOTHING,
  branches: NOTHING,
  users: NOTHING,
  referral_codes: NOTHING,
  logins: NOTHING,
  reset_links: NOTHING,
  case_totals: NOTHING,
  rate_windows: NOTHING,
  jobs: NOTHING,
  unscrubbed_erasures: NOTHING,
};
