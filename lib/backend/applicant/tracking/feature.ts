import type { Generated } from 'kysely';
import type { DocumentType } from '@/lib/domain/documents';
import type { Language } from '@/lib/domain/language';
import { ofCases } from '../../cases/core/holding';
import { presentUploaded } from '../../cases/documents/upload';
import type { Feature } from '../../platform/context';
import { answerRequest } from './answer';
import { requestDocuments, turnDownFile } from './ask';
import { seedRequests } from './demo';
import { trackingEvents } from './events';
import { followCase } from './follow';
import { presentLink, shareLink } from './links';
import { heldMails, requestMail, trackingMail } from './mail';
import { givePass } from './passes';
import { listRequests } from './requests';
import { checkAnswers } from './unchecked';
import { withdrawRequest } from './withdraw';

interface DocumentRequestTable {
  id: Generated<number>;
  case_id: number;
  document_type: DocumentType;
  /** What staff wrote to the applicant. */
  note: string | null;
  /** The file that was turned down, which may have been deleted since. */
  file_id: string | null;
  /** As the applicant is told it. Kept here with the hash, to outlast the file. */
  file_name: string | null;
  file_sha256: string | null;
  /** The request that was already waiting for this type of document, and that this row joined. */
  part_of: number | null;
  /** 1, or 0 where it only adds a note to its request, or asks anew for a file that was sent for that. */
  files_wanted: Generated<number>;
  /** When the latest file for it arrived, unless more has been asked since. */
  answered_at: number | null;
  created_at: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    /** The token is kept as it is, because staff copy the link again. Alone, it opens no personal data. */
    tracking_links: { case_id: number; token: string; language: Language };
    /** Each shows that somebody with the link has entered the client's IC. */
    tracking_passes: { pass_hash: string; case_id: number; created_at: number };
    document_requests: DocumentRequestTable;
  }
}

const mails = [trackingMail, requestMail];

export const tracking = {
  operations: {
    'GET /tracking/{token}': followCase,
    'POST /tracking/{token}/pass': givePass,
    'POST /tracking/{token}/requests/{id}': answerRequest,
    'POST /loans/{id}/tracking-link': shareLink,
    'GET /loans/{id}/requests': listRequests,
    'POST /loans/{id}/requests': requestDocuments,
    'DELETE /loans/{id}/requests/{request}': withdrawRequest,
    'POST /loans/{id}/answers/checked': checkAnswers,
    'POST /loans/{id}/turn-down': turnDownFile,
  },
  replays: { 'POST /tracking/{token}/requests/{id}': presentUploaded, 'POST /loans/{id}/tracking-link': presentLink },
  events: trackingEvents,
  tasks: mails,
  holdings: {
    tracking_links: {
      rowsOf: ofCases,
      erasure: 'delete',
      counted: ['tracking link', 'tracking links'],
      internal: true,
    },
    tracking_passes: { rowsOf: ofCases, erasure: 'delete', internal: true },
    document_requests: { rowsOf: ofCases, erasure: 'delete', counted: ['document request', 'document requests'] },
    tasks: heldMails(mails),
  },
  seedDemo: seedRequests,
} satisfies Feature;
