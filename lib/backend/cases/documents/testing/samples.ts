import { onNewCase, SEE_CASE, STAFF } from '../../../testing/callers';
import { photo } from '../../../testing/files';

export const samples = {
  'POST /loans/upload-document': { allowed: STAFF, otherwise: 401, request: async () => ({ file: await photo() }) },
  'GET /documents/{id}': {
    allowed: SEE_CASE,
    async request({ master, apply }) {
      const { id_card } = await master.read(await apply());
      return { params: { id: id_card[0].split('/').at(-1) } };
    },
  },
  'GET /loans/{id}/download-document': { allowed: SEE_CASE, request: onNewCase({ query: { type: 'id_card' } }) },
  'GET /loan/{id}/pdf': { allowed: SEE_CASE, request: onNewCase() },
};
