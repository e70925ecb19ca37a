import type { Generated } from 'kysely';
import type { DocumentType, FileKind } from '@/lib/domain/documents';
import type { Holding } from '../core/holding';
import { KEPT, ofCases } from '../core/holding';

interface FileTable {
  id: string;
  name: string;
  kind: FileKind;
  media_type: string;
  size: number;
  sha256: string;
  /** Its own key, through the vault. Null once it is erased, and while it is stored plain only. */
  content_key: string | null;
  /** It was stored before documents were encrypted, and its plain bytes may still be there. */
  is_plain: Generated<number>;
  is_locked: number;
  /** Null for an applicant. */
  uploader_id: number | null;
  visitor_hash: string | null;
  case_id: number | null;
  /** Null on a case too, for a file that a feature keeps apart from the documents, such as a payment slip. */
  document_type: DocumentType | null;
  sort_order: number | null;
  /** Until the draft is submitted or deleted. */
  draft_id: number | null;
  /** The request in answer to which the applicant sent it. */
  request_id: number | null;
  /** An agreement that was signed in the portal, which only an erasure removes. */
  is_sealed: Generated<number>;
  turned_down_at: number | null;
  /** `PageTurns` as JSON. */
  turns: string | null;
  created_at: number;
  /** From then on it opens for nobody, and waits to be deleted. */
  removed_at: number | null;
}

/** A photo or a page as it was drawn for a screen. The bytes are in the file store, like a document's. */
interface PreviewTable {
  id: string;
  file_id: string;
  /** Of the whole document. */
  page_count: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    files: FileTable;
    previews: PreviewTable;
  }
}

export const heldFiles: Holding<'files'> = {
  rowsOf: ofCases,
  // Marked as removed. The row goes with the bytes, so that a crash leaves none of which nobody knows.
  erasure: {
    id: KEPT,
    media_type: KEPT,
    name: '',
    sha256: '',
    // This is what ends the copies that a bucket keeps of its own accord.
    content_key: null,
    visitor_hash: null,
    turns: null,
    case_id: null,
    draft_id: null,
    removed_at: 0,
  },
  spared: (eb) => eb('is_sealed', '=', 1),
  counted: ['document', 'documents'],
};

export const heldPreviews: Holding<'previews'> = {
  rowsOf: (eb, subject) => eb('file_id', 'in', eb.selectFrom('files').select('id').where(ofCases(eb, subject))),
  // Like its document's, the row goes with the bytes.
  erasure: { id: KEPT, file_id: KEPT, page_count: 0 },
  spared: (eb) =>
    eb.exists(eb.selectFrom('files').select('id').whereRef('files.id', '=', 'file_id').where('is_sealed', '=', 1)),
  internal: true,
};
