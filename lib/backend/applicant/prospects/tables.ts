import type { Selectable } from 'kysely';
import type { ProspectState, Source } from '@/lib/domain/applicant/prospects';
import type { Row } from '../../platform/database/database';
import type { VersionColumns } from '../../platform/versions';

interface ProspectTable extends Row, VersionColumns {
  lead_id: number;
  /** Null once it is erased. The row then stays only to be counted. */
  name: string | null;
  phone: string | null;
  search_text: string;
  source: Source | null;
  note: string | null;
  callback_on: string | null;
  state: ProspectState;
  lost_reason: string | null;
  case_id: number | null;
  /** The latest that came through its link under another name and phone. */
  doubtful_case_id: number | null;
  /** Of its link. Stored as it is, so that the link can be sent again. */
  token: string | null;
  link_sent_at: number | null;
  /** These two are the desk's: years, and the estimate's figures as JSON. */
  age: number | null;
  estimate: string | null;
  saved_on: string;
  updated_at: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    prospects: ProspectTable;
  }

  interface Locks {
    phone: `phone:${string}`;
  }
}

/** One that is not erased. */
export type StoredProspect = Selectable<ProspectTable> & { name: string; phone: string };

/** What an erasure writes over a prospect. */
export const erasedProspect = {
  ...{ name: null, phone: null, search_text: '', note: null, callback_on: null },
  ...{ lost_reason: null, token: null, age: null, estimate: null },
};
