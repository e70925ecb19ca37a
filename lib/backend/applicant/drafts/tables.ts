import type { ExpressionBuilder, Generated, Selectable } from 'kysely';
import type { Step } from '@/lib/domain/application/fields';
import type { Language } from '@/lib/domain/language';
import type { Holdings, Subject } from '../../cases/core/holding';
import { ofCases } from '../../cases/core/holding';
import { heldFiles } from '../../cases/documents/tables';
import type { Tables } from '../../platform/database/database';
import type { Versioned } from '../../platform/versions';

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
  /** Its version. Only a `PUT` names the next one itself. */
  revision: number;
  changed: Versioned['changed'];
  privacy_notice_id: number;
  /** The prospect through whose link it came. */
  prospect_id: number | null;
  nudged_at: number | null;
  updated_at: number;
  created_at: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    drafts: DraftTable;
    /** What opens a draft: the hash of a device's cookie, or of a link's token. They go with the draft. */
    draft_keys: { key_hash: string; draft_id: number };
    /** What a draft became, for each key that opened it, for as long as a draft lasts. */
    sent_drafts: { key_hash: string; draft_id: number; lead_id: number; case_id: number; created_at: number };
  }

  interface Locks {
    drafts: `drafts:${number}`;
  }
}

const draftsOf = (eb: ExpressionBuilder<Tables, never>, { ic }: Subject) =>
  eb.selectFrom('drafts').select('drafts.id').where('drafts.customer_id_card_no', '=', ic);

export const draftHoldings: Holdings = {
  files: {
    ...heldFiles,
    rowsOf: (eb, subject) => eb('case_id', 'is', null).and('draft_id', 'in', draftsOf(eb, subject)),
  },
  draft_keys: {
    rowsOf: (eb, subject) => eb('draft_id', 'in', draftsOf(eb, subject)),
    erasure: 'delete',
    internal: true,
  },
  sent_drafts: { rowsOf: ofCases, erasure: 'delete', internal: true },
  drafts: {
    rowsOf: (eb, subject) => eb('id', 'in', draftsOf(eb, subject)),
    erasure: 'delete',
    counted: ['unfinished application', 'unfinished applications'],
  },
};

export type StoredDraft = Selectable<DraftTable>;
