import { documentLabels } from '@/lib/domain/application/labels';
import type { Describe } from '../../firm/trail/record-call';
import { downloaded } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import { deleteUnusedFiles } from './clean-up';
import { downloadZip } from './download-zip';
import { openDocument } from './open';
import { downloadProfile } from './profile/download';
import { heldFiles } from './tables';
import { presentUploaded, uploadDocument } from './upload';

const describeDocument: Describe<'GET /documents/{id}'> = async ({ params, query }, db) => {
  const file = await db
    .selectFrom('files')
    .select(['case_id', 'document_type'])
    .where('id', '=', params.id)
    .executeTakeFirst();
  if (!file?.case_id || !file.document_type) return null;
  // Thumbnails load with the case's screen, unasked.
  if (query.size === 'thumb') return { action: 'case_opened', caseId: file.case_id };
  const action = query.download ? 'downloaded' : 'document_viewed';
  return { action, caseId: file.case_id, detail: documentLabels[file.document_type] };
};

export const documents = {
  operations: {
    'POST /loans/upload-document': uploadDocument,
    'GET /documents/{id}': openDocument,
    'GET /loans/{id}/download-document': downloadZip,
    'GET /loan/{id}/pdf': downloadProfile,
  },
  replays: { 'POST /loans/upload-document': presentUploaded },
  trail: {
    'GET /documents/{id}': describeDocument,
    'GET /loans/{id}/download-document': ({ params, query }) => downloaded(params.id, documentLabels[query.type]),
    'GET /loan/{id}/pdf': ({ params }) => downloaded(params.id, 'Profile PDF'),
  },
  tasks: [deleteUnusedFiles],
  holdings: { files: heldFiles },
} satisfies Feature;
