import { downloadZip } from './download-zip';
import { openDocument } from './open';
import { downloadProfile } from './profile/download';
import { uploadDocument } from './upload';

export const documentOperations = {
  'POST /loans/upload-document': uploadDocument,
  'GET /documents/{id}': openDocument,
  'GET /loans/{id}/download-document': downloadZip,
  'GET /loan/{id}/pdf': downloadProfile,
};
