import { documentLabels } from '@/lib/domain/application/labels';
import type { PreviewSize } from '@/lib/domain/documents';
import type { Entry } from '../../firm/trail/append';
import { downloaded } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { deleteUnusedFiles } from './clean-up';
import { downloadZip } from './download-zip';
import { openDocument, openLockedPage } from './open';
import { downloadProfile } from './profile/download';
import { heldFiles, heldPreviews } from './tables';
import { turnPage } from './turn-page';
import { presentUploaded, uploadDocument } from './upload';

async function describeDocument(
  db: Db,
  id: string,
  query: { size?: PreviewSize; download?: boolean },
): Promise<Entry | null> {
  const file = await db
    .selectFrom('files')
    .select(['case_id', 'document_type'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!file?.case_id) return null;
  // Thumbnails load with the case's screen, unasked.
  if (query.size === 'thumb') return { action: 'case_opened', caseId: file.case_id };
  const action = query.download ? 'downloaded' : 'document_viewed';
  return {
    action,
    caseId: file.case_id,
    detail: file.document_type ? documentLabels[file.document_type] : 'Payment slip',
  };
}

export const documents = {
  operations: {
    'POST /loans/upload-document': uploadDocument,
    'GET /documents/{id}': openDocument,
    'POST /documents/{id}/page': openLockedPage,
    'PATCH /loans/{id}/page-turn': turnPage,
    'GET /loans/{id}/download-document': downloadZip,
    'GET /loan/{id}/pdf': downloadProfile,
  },
  replays: { 'POST /loans/upload-document': presentUploaded },
  trail: {
    'GET /documents/{id}': ({ params, query }, db) => describeDocument(db, params.id, query),
    'POST /documents/{id}/page': ({ params }, db) => describeDocument(db, params.id, {}),
    'GET /loans/{id}/download-document': ({ params, query }) => downloaded(params.id, documentLabels[query.type]),
    'GET /loan/{id}/pdf': ({ params }) => downloaded(params.id, 'Profile PDF'),
  },
  tasks: [deleteUnusedFiles],
  secrets: { files: { column: 'content_key', rowId: 'id' } },
  holdings: { previews: heldPreviews, files: heldFiles },
} satisfies Feature;
