import type { ExpressionBuilder, Generated } from 'kysely';
import type { Step } from '@/lib/domain/application/fields';
import type { Language } from '@/lib/domain/language';
import type { Holdings, Subject } from '../../cases/core/holding';
import { heldFiles } from '../../cases/documents/tables';
import type { Tables } from '../../platform/database/database';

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

declare module '../../platform/database/database' {
  interface Tables {
    drafts: DraftTable;
    /** What opens a draft: the hash of a device's cookie, or of a link's token. They go with the draft. */
    draft_keys: { key_hash: string; draft_id: number };
  }

  interface Locks {
    device: `device:${string}`;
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
  drafts: {
    rowsOf: (eb, subject) => eb('id', 'in', draftsOf(eb, subject)),
    erasure: 'delete',
    counted: ['unfinished application', 'unfinished applications'],
  },
};
